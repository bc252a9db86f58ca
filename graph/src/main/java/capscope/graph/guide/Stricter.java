package capscope.graph.guide;

import capscope.graph.definitions.Labels;
import capscope.graph.definitions.Versions;
import capscope.graph.slang.requirements.Formula;
import capscope.graph.slang.requirements.Outdated;
import capscope.graph.slang.requirements.Support;
import capscope.graph.support.Scope;
import java.util.ArrayList;
import java.util.List;

/** A target on which a Slang name asks for less than its feature really needs. */
public record Stricter(Language language, String asked, TargetFact fact) {
    /** {@code asked} is "" if it names no version. */
    public static List<Stricter> of(Scope scope, Formula name, Feature feature) {
        List<Stricter> found = new ArrayList<>();
        for (int target : scope.targets()) {
            Language language = Language.of(scope.targetName(target));
            if (language == null
                    || !name.set().hasTarget(target)
                    || Support.isUnrestricted(scope, name, target)
                    || !Outdated.on(scope, name, target).isEmpty()) {
                continue;
            }
            // With no version of its own, it has the first that the definitions know.
            Versions.Family family = scope.catalogue().versions().ownFamily(target);
            int atom = family == null ? -1 : family.highestIn(name.set().atoms());
            Level level = family == null
                    ? new Level(language, "")
                    : Level.ofProfile(Labels.plain(
                            scope.space().atomName(Math.max(atom, family.atoms().first()))));
            TargetFact fact = feature.on(language);
            boolean vendors =
                    scope.space().atomNames(name.set().atoms()).contains("hlsl_nvapi") && language == Language.HLSL;
            if (level != null
                    && !vendors
                    && (fact.support() == TargetFact.Standing.NO
                            || (binds(language, fact, atom >= 0) && !level.allows(feature)))) {
                found.add(new Stricter(language, atom < 0 ? "" : level.version(), fact));
            }
        }
        return found;
    }

    /** Slang or DXC may emulate a feature below its version, and an extension may bring it to an older GLSL or SPIR-V. */
    private static boolean binds(Language language, TargetFact fact, boolean versioned) {
        return fact.isOfLanguage()
                && switch (language) {
                    case HLSL -> fact.evidence().equals("DXC");
                    case GLSL -> false;
                    case SPIRV -> versioned;
                    // Every GPU that OptiX runs on has the version that it needs.
                    case CUDA -> versioned || !fact.needs().contains("OptiX");
                    default -> true;
                };
    }

    public String brief() {
        return fact.support() == TargetFact.Standing.NO ? "really none" : "really " + language.label(fact.version());
    }

    public String sentence() {
        return fact.support() == TargetFact.Standing.NO
                ? "Slang allows it on " + language.label() + ", which has no such feature"
                : "Slang asks for " + (asked.isEmpty() ? "no version" : language.label(asked)) + "; "
                        + (language == Language.HLSL ? "DXC" : language.label()) + " needs "
                        + language.label(fact.version());
    }
}
