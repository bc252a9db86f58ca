package capscope.tests.reference;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.data.capdef.Capdef;
import capscope.data.guide.Guides;
import capscope.data.io.Progress;
import capscope.data.sources.SlangSource;
import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Labels;
import capscope.graph.guide.Feature;
import capscope.graph.guide.Guide;
import capscope.graph.guide.Language;
import capscope.graph.guide.TargetFact;
import capscope.graph.sets.Band;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Holds the guide against what the real compilers said of the probes, and against Slang's definitions. */
@Tag("reference")
class GuideReferenceTest {
    private static final Guide GUIDE = Guides.builtIn();
    private static final List<Map<String, String>> ROWS = Reference.rows("features/compilers.tsv");
    private static final Catalogue NEWEST =
            SlangSource.of(Reference.file("slang/v2026.16.capdef").toString()).catalogue(Progress.NONE);

    /** DXC takes these probes below the model of the operation that they are named for. */
    private static final Map<String, String> BY_OPERATION =
            Map.of("quad-vote", "QuadVote", "helper-lane", "IsHelperLane", "cooperative-vectors", "LinAlgMatVecMul");

    private static Stream<Map<String, String>> on(String target) {
        return ROWS.stream().filter(row -> row.get("target").equals(target));
    }

    private static TargetFact fact(Map<String, String> row) {
        return GUIDE.find(row.get("feature")).on(Language.of(row.get("target")));
    }

    @Test
    void shaderModelsAreThoseOfDxc() {
        List<String> order = Language.HLSL.versions();
        assertThat(on("hlsl")
                        .filter(row ->
                                row.get("validator").equals("ok") && fact(row).isOfLanguage()))
                .hasSizeGreaterThan(75)
                .allSatisfy(row -> {
                    String operation = BY_OPERATION.get(row.get("feature"));
                    String model = operation == null
                            ? row.get("version")
                            : Reference.rows("features/dxil-operations.tsv").stream()
                                    .map(each -> List.copyOf(each.values()))
                                    .filter(each -> each.get(0).equals(operation))
                                    .findFirst()
                                    .orElseThrow()
                                    .get(1);
                    assertThat(order.get(Math.max(
                                    order.indexOf("6.0"),
                                    order.indexOf(fact(row).version()))))
                            .as("%s", row)
                            .isEqualTo(model);
                });
    }

    @Test
    void aCapThatDxcAsksForIsNamed() {
        // Direct3D 12 emulates the first two, and the third probe also reads its texture.
        Set<String> without = Set.of("vertex-layer", "vertex-viewport", "storage-images");
        assertThat(on("hlsl")
                        .filter(row -> !row.get("needs").equals("-")
                                && fact(row).isOfLanguage()
                                && fact(row).gpu().isEmpty())
                        .map(row -> row.get("feature")))
                .isSubsetOf(without);
    }

    @Test
    void whatAValidatorTookIsSupportedUnlessSlangDroppedIt() {
        assertThat(ROWS.stream()
                        .filter(row ->
                                row.get("validator").equals("ok") && fact(row).support() == TargetFact.Standing.NO)
                        .map(row -> row.get("feature")))
                .isSubsetOf("wave-size", "maximal-reconvergence", "texture-gather-offsets");
    }

    @Test
    void whatSlangcRefusedIsNotFromSlang() {
        assertThat(ROWS.stream()
                        .filter(row -> (!row.get("slangc").equals("ok")
                                        || row.get("validator").equals("refused"))
                                && fact(row).slang() == TargetFact.Standing.YES)
                        .map(row -> row.get("feature") + " " + row.get("target")))
                .as("those that work in another form than the probe's")
                .containsExactlyInAnyOrder(
                        "quad-operations cuda",
                        "quad-vote cuda",
                        "cooperative-matrices metal",
                        "atomics-float-add hlsl");
    }

    @Test
    void itsSlangNamesExistAndNoIdIsOne() {
        assertThat(NEWEST.names())
                .containsAll(GUIDE.features().stream()
                        .flatMap(feature -> feature.slangNames().stream())
                        .toList())
                .doesNotContainAnyElementsOf(
                        GUIDE.features().stream().map(Feature::id).toList());
    }

    @Test
    void aFeatureMeansTheSameUnderAnyDefinitions() {
        assertThat(GUIDE.features())
                .allSatisfy(feature -> assertThat(cells(NEWEST, feature))
                        .as(feature.id())
                        .isEqualTo(cells(Capdef.builtIn(), feature)));
    }

    private static Map<String, Set<String>> cells(Catalogue slang, Feature feature) {
        Catalogue whole = GUIDE.extend(slang);
        Map<String, Set<String>> cells = new HashMap<>();
        for (Language language : Language.ALL) {
            for (Band band :
                    whole.set(feature.id()).bands(whole.space().targets().positionOf(language.key()))) {
                Set<String> names = cells.computeIfAbsent(language.key(), unused -> new HashSet<>());
                names.addAll(whole.space().atomNames(band.atoms()));
                names.addAll(
                        feature.on(language).stages().isEmpty()
                                ? List.of()
                                : Labels.stages(whole.space(), band.stages()));
                names.remove("textualTarget");
            }
        }
        return cells;
    }
}
