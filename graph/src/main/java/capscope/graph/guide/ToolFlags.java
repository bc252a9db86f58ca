package capscope.graph.guide;

import capscope.graph.definitions.Labels;
import capscope.graph.slang.requirements.Formula;
import capscope.graph.slang.requirements.StageNeed;
import capscope.graph.slang.requirements.Support;
import capscope.graph.support.Scope;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The flags that let each compiler take a formula with features in it. The scope is of the extended definitions. */
public record ToolFlags(Guide guide, Scope scope, Formula formula) {
    private static final Map<String, String> DXC_STAGES = Map.of(
            "vertex",
            "vs",
            "fragment",
            "ps",
            "compute",
            "cs",
            "hull",
            "hs",
            "domain",
            "ds",
            "geometry",
            "gs",
            "mesh",
            "ms",
            "amplification",
            "as");

    /** Of a join, its least demanding stages; of a union, its most. Null if the target is ruled out or not known. */
    private @Nullable StageNeed need(Language language) {
        Support support = Support.of(scope, formula, scope.space().targets().positionOf(language.key()), null);
        int sign = formula.mentions().joined() ? 1 : -1;
        return support.status() != Support.Status.AVAILABLE
                ? null
                : Collections.min(support.needs(), Comparator.comparingInt(need -> sign * need.version()));
    }

    private @Nullable String version(Language language) {
        StageNeed need = need(language);
        if (need == null) {
            return null;
        }
        int atom = need.version();
        Level level =
                atom < 0 ? null : Level.ofProfile(Labels.plain(scope.space().atomName(atom)));
        return level == null ? "" : level.version();
    }

    private Stream<TargetFact> facts(Language language) {
        return guide.in(formula).stream().map(feature -> feature.on(language));
    }

    private boolean isNative(Language language) {
        return facts(language).allMatch(fact -> fact.support() == TargetFact.Standing.YES);
    }

    /** Null where Slang does not give all of it. With no profile, slangc works out the capabilities by itself. */
    public @Nullable String slangc(Language language) {
        String version = version(language);
        if (version == null || facts(language).anyMatch(fact -> fact.slang() != TargetFact.Standing.YES)) {
            return null;
        }
        return switch (language) {
            case HLSL ->
                "-target dxil -profile " + language.profile(language.later(version, "6.0"))
                        + (facts(language).allMatch(TargetFact::isOfLanguage) ? "" : " -capability hlsl_nvapi");
            case CUDA -> "-target cuda";
            default -> "-target " + language.key();
        };
    }

    public @Nullable String dxc() {
        String version = version(Language.HLSL);
        if (version == null || !isNative(Language.HLSL)) {
            return null;
        }
        List<String> stages = Labels.stages(
                scope.space(), Objects.requireNonNull(need(Language.HLSL)).stages());
        String stage = guide.in(formula).stream()
                .flatMap(feature -> feature.brings().stream())
                .filter(stages::contains)
                .findFirst()
                .orElse(
                        stages.contains("compute")
                                ? "compute"
                                : stages.contains("fragment") ? "fragment" : stages.get(0));
        return dxcProfile(dxcStage(stage), Language.HLSL.later(version, "6.0"))
                + facts(Language.HLSL)
                        .flatMap(fact -> fact.options().stream())
                        .distinct()
                        .map(option -> " " + option)
                        .collect(Collectors.joining());
    }

    public @Nullable String glslang() {
        String version = version(Language.SPIRV);
        return version == null || version(Language.GLSL) == null || !isNative(Language.GLSL)
                ? null
                : "-V " + glslangTarget(Language.SPIRV.later(version, "1.0"));
    }

    /** The start of DXC's profiles for a stage, such as {@code ps}. */
    public static String dxcStage(String stage) {
        return DXC_STAGES.getOrDefault(stage, "lib");
    }

    public static String dxcProfile(String dxcStage, String model) {
        return "-T " + dxcStage + "_" + model.replace('.', '_');
    }

    public static String glslangTarget(String spirvVersion) {
        return "--target-env spirv" + spirvVersion;
    }
}
