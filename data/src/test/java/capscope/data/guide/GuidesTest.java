package capscope.data.guide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import capscope.data.capdef.Capdef;
import capscope.data.registry.Registries;
import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Labels;
import capscope.graph.guide.Feature;
import capscope.graph.guide.FeatureSearch;
import capscope.graph.guide.Guide;
import capscope.graph.guide.Language;
import capscope.graph.guide.TargetFact;
import capscope.graph.guide.Timeline;
import capscope.graph.sets.CapabilitySet;
import capscope.graph.slang.calculator.Calculator;
import capscope.graph.slang.requirements.StageNeed;
import capscope.graph.slang.requirements.Support;
import capscope.graph.support.Scope;
import capscope.graph.vulkan.rules.Registry;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuidesTest {
    private static final Guide GUIDE = Guides.builtIn();
    private static final String ONE = """
            topic Tests
            feature odd-thing
            title Odd thing
            summary A test.
            example odd();
            hlsl yes | 6.5 | | | yes | DXC |
            glsl no | | | | no | a list |
            spirv emulated | | | | yes | a list |
            metal unknown | | | | unknown | |
            cuda no | | | | no | a list |
            wgsl no | | | | no | a list |
            """;

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            derivatives + fragment; hlsl; SM 4.0
            derivatives + compute; hlsl; SM 6.6
            derivatives + compute; metal; ''
            tessellation + domain; metal; Metal 1.2
            tessellation + hull; metal; ''
            shared-memory + clip-distance; hlsl; SM 6.5
            shared-memory + clip-distance; wgsl; ''
            """)
    void stagesHoldForEachTargetApart(String line, String target, String version) {
        Catalogue whole = GUIDE.extend(Capdef.builtIn());
        CapabilitySet set = new Calculator(Capdef.builtIn())
                .withGuide(() -> GUIDE)
                .formula(line)
                .set();
        assertThat(StageNeed.of(whole, set, whole.space().targets().positionOf(target)).stream()
                        .map(need -> need.versionLabel(whole))
                        .collect(Collectors.joining()))
                .isEqualTo(version);
    }

    @Test
    void spirvNamesAndVulkanFeaturesAreInTheRegistries() {
        Registry registry = Registries.builtIn();
        assertThat(GUIDE.features()).allSatisfy(feature -> {
            TargetFact fact = feature.on(Language.SPIRV);
            assertThat(fact.support()).as(feature.id()).isNotEqualTo(TargetFact.Standing.UNKNOWN);
            assertThat(fact.needs())
                    .allSatisfy(need ->
                            assertThat(registry.grammar().byKey(need)).as(need).hasToString(need));
            assertThat(fact.gpu().isEmpty()
                            || !registry.names().find(fact.gpu()).isEmpty())
                    .as(fact.gpu())
                    .isTrue();
        });
    }

    @Test
    void eachShaderModelAddsSomethingAndLittleIsUnknown() {
        assertThat(Timeline.of(GUIDE, Language.HLSL).steps())
                .map(Timeline.Step::version)
                .isEqualTo(Language.HLSL.versions());
        assertThat(GUIDE.features().stream()
                        .flatMap(feature -> feature.facts().stream())
                        .filter(fact -> fact.support() == TargetFact.Standing.UNKNOWN)
                        .count())
                .isLessThan(GUIDE.features().size() * 6 / 20);
    }

    @Test
    void eachSetHasTheVersionsAndTargetsOfItsFacts() {
        Catalogue whole = GUIDE.extend(Capdef.builtIn());
        for (Feature feature : GUIDE.features()) {
            for (Language language : Language.ALL) {
                TargetFact fact = feature.on(language);
                assertThat(StageNeed.of(
                                whole,
                                whole.set(feature.id()),
                                whole.space().targets().positionOf(language.key())))
                        .filteredOn(need -> Labels.stages(whole.space(), need.stages()).stream()
                                .anyMatch(fact::holdsIn))
                        .map(need -> need.versionLabel(whole))
                        .as("%s on %s", feature, language)
                        .isEqualTo(
                                fact.support() == TargetFact.Standing.NO
                                        ? List.of()
                                        : List.of(language.label(fact.version())));
            }
        }
    }

    @Test
    void everyTitleAndOtherNameFindsItsFeatureFirst() {
        for (Feature feature : GUIDE.features()) {
            assertThat(Stream.concat(Stream.of(feature.title(), feature.id()), feature.also().stream()))
                    .allSatisfy(words -> assertThat(GUIDE.search(words).get(0))
                            .as(words)
                            .isEqualTo(new FeatureSearch.Match(feature, FeatureSearch.Closeness.EXACT)));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "bindless textures on metal, descriptor-handles",
        "wave intrinsics, wave-basics",
        "half float, half-floats",
        "64 bit integer atomics, atomics-64",
        "WaveActiveSum, wave-arithmetic",
        "GL_EXT_ray_query, ray-queries",
        "shading rate, variable-rate-shading",
        "ray qeury, ray-queries"
    })
    void otherWordsFindItToo(String words, String id) {
        assertThat(GUIDE.search(words).get(0).feature().id()).isEqualTo(id);
    }

    @Test
    void aWordOfASummaryIsOnlyRelated() {
        assertThat(GUIDE.search("depth bounds")).isNotEmpty().allMatch(FeatureSearch.Match::related);
    }

    @Test
    void whatIsUnknownStaysUnknownInAJoinAndSettlesNoRelation() {
        Guide guide = Guides.parse(ONE);
        Calculator calculator = new Calculator(Capdef.builtIn()).withGuide(() -> guide);
        Scope scope = guide.extend(Scope.allTargets(calculator.catalogue()));

        assertThat(Support.of(
                                scope,
                                calculator.formula("odd-thing + compute"),
                                scope.space().targets().positionOf("metal"),
                                null)
                        .status())
                .isEqualTo(Support.Status.UNKNOWN);
        assertThatThrownBy(() -> calculator.evaluate("incompatible(odd-thing, metal)"))
                .hasMessageContaining("does not know whether Metal has odd-thing");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "6.5;6.55;a version that its target lacks",
                "DXC;'';no evidence",
                "title;titel;unknown line",
                "glsl no |;glsl no | 460;needs where it has no support",
                "hlsl yes;hlsl maybe;'maybe'",
                "cuda no | |;cuda no |;seven fields"
            })
    void aMistakeNamesItsFeature(String right, String wrong, String message) {
        assertThatThrownBy(() -> Guides.parse(ONE.replace(right, wrong)))
                .hasMessageContaining("odd-thing")
                .hasMessageContaining(message);
    }
}
