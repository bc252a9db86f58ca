package capscope.graph.guide;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.TestDefinitions;
import capscope.graph.slang.calculator.Calculator;
import capscope.graph.slang.requirements.Formula;
import capscope.graph.slang.requirements.StageNeed;
import capscope.graph.support.Scope;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GuideTest {
    private static final TargetFact NO = fact(TargetFact.Standing.NO, "");
    private static final Guide GUIDE = new Guide(List.of(
            feature(
                    "new-rays",
                    List.of("rays"),
                    List.of(),
                    fact(TargetFact.Standing.YES, "6.10"),
                    fact(TargetFact.Standing.YES, "450", "GL_rays")),
            feature("pixel-stage", List.of(), List.of("fragment"), fact(TargetFact.Standing.YES, "4.0"), NO)));

    private final Catalogue slang = TestDefinitions.expand(TestDefinitions.SMALL);
    private final Calculator calculator = new Calculator(slang).withGuide(() -> GUIDE);

    private static TargetFact fact(TargetFact.Standing support, String version, String... needs) {
        return new TargetFact(
                support,
                version,
                List.of(needs),
                "",
                support,
                "DXC",
                "",
                List.of(),
                support == TargetFact.Standing.YES ? List.of("fragment") : List.of());
    }

    private static Feature feature(
            String id, List<String> slangNames, List<String> brings, TargetFact hlsl, TargetFact glsl) {
        return new Feature(
                id,
                id,
                "",
                "",
                List.of(),
                List.of(),
                slangNames,
                List.of(),
                "",
                brings,
                "",
                List.of(hlsl, glsl, NO, NO, NO, NO));
    }

    private static List<String> versions(Calculator calculator, String line) {
        Catalogue whole = GUIDE.extend(calculator.catalogue());
        return Scope.allTargets(whole).targets().stream()
                .flatMap(target -> StageNeed.of(whole, calculator.formula(line).set(), target).stream())
                .map(need -> need.versionLabel(whole))
                .toList();
    }

    @Test
    void aLineOfSlangsNamesKeepsSlangsAnswer() {
        assertThat(calculator.formula("rays + pixel").set())
                .isEqualTo(new Calculator(slang).formula("rays + pixel").set());
    }

    @Test
    void aFeatureDoesNotTakeOnWhatSlangAddsToItsExtension() {
        assertThat(versions(calculator, "new-rays")).containsExactly("SM 6.10", "GLSL 450");
        assertThat(versions(calculator, "new-rays + rays")).containsExactly("SM 6.10", "GLSL 460");
    }

    @Test
    void namedSetsJoinFeaturesEitherWayRound() {
        Calculator one = calculator.after(calculator.evaluate("let old = common(rays, GL_rays)"));
        Calculator two = one.after(one.evaluate("let mine = new-rays"));

        assertThat(versions(two, "old + mine")).containsExactly("GLSL 460");
    }

    @Test
    void aStageIsOnlyWhereTheGuideHasIt() {
        assertThat(versions(calculator, "new-rays + pixel")).containsExactly("SM 6.10");
    }

    @Test
    void featuresStandAloneWhereTheDefinitionsClashWithThem() {
        Calculator odd = new Calculator(
                        TestDefinitions.expand(
                                "abstract target; def hlsl : target; def glsl : target; alias _GL_rays = glsl; def _sm_5_0 : glsl; alias mine = _sm_5_0 + glsl;"))
                .withGuide(() -> GUIDE);

        assertThat(versions(odd, "new-rays")).containsExactly("SM 6.10", "GLSL 450");
    }

    @Test
    void saysWhereSlangAsksForLess() {
        assertThat(Stricter.of(Scope.allTargets(slang), Formula.of(slang, "rays"), GUIDE.behind("rays")))
                .map(Stricter::sentence)
                .containsExactly(
                        "Slang asks for SM 6.9; DXC needs SM 6.10",
                        "Slang allows it on SPIR-V, which has no such feature");
    }

    @Test
    void readsVersionsAsPeopleTypeThem() {
        assertThat(Stream.of(
                                "Shader Model 6.6",
                                "sm66",
                                "SM 6.10",
                                "sm 6.1",
                                "glsl 4.5",
                                "Metal 3",
                                "SPIR-V 1.4",
                                "cc 7.0")
                        .map(Level::typed)
                        .map(Level::profile))
                .containsExactly(
                        "sm_6_6",
                        "sm_6_6",
                        "sm_6_10",
                        "sm_6_1",
                        "GLSL_450",
                        "metallib_3_0",
                        "spirv_1_4",
                        "cuda_sm_7_0");
        assertThat(Level.typed("sm 7.0")).isNull();
    }
}
