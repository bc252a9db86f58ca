package capscope.graph.sets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.TestDefinitions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CapabilitySetTest {
    private static final String DEFINITIONS = """
            abstract target; abstract stage; def a : target; def b : target; def v : stage; def f : stage;
            def a1 : a; def a2 : a1; def a3 : a2;
            def low : a = 1; def high : a = 5; def peer : a = 5; def top : a = 9;
            alias low_top = low + top; alias high_top = high + top;
            alias offered = a2 + low + high + peer + top;
            """;

    private final Catalogue catalogue = TestDefinitions.expand(DEFINITIONS);

    @ParameterizedTest
    @CsvSource({"a1, a3", "a, b", "a2, a1", "a2, top", "high, low", "high_top, low_top"})
    void coverageThenAtomCountThenRankDecideWhichIsBetter(String winner, String loser) {
        assertThat(isBetter(winner, loser)).isTrue();
        assertThat(isBetter(loser, winner)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"high, peer", "a1, a1", "a3, b"})
    void neitherIsBetterInATie(String one, String other) {
        assertThat(isBetter(one, other)).isFalse();
        assertThat(isBetter(other, one)).isFalse();
    }

    private boolean isBetter(String one, String other) {
        return catalogue.set(one).isBetterThan(catalogue.set(other), catalogue.set("offered"), 0, 0);
    }

    @Test
    void theEmptyRequirementIsNotTheImpossibleOne() {
        CapabilitySet empty = catalogue.space().empty();
        CapabilitySet impossible = catalogue.set("a").join(catalogue.set("b"));
        assertThat(impossible.isImpossible()).isTrue();
        assertThat(empty.isImpossible()).isFalse();
        assertThat(impossible).isNotEqualTo(empty);
        assertThat(empty.isIncompatibleWith(catalogue.set("a"))).isFalse();
    }

    @Test
    void restrictingKeepsTheChosenCells() {
        CapabilitySet both = catalogue.set("a1").union(catalogue.set("b"));
        assertThat(both.restrictedTo(Bits.of(0), Bits.of(1)))
                .isEqualTo(catalogue.set("a1").join(catalogue.set("f")));
    }

    @Test
    void definitionsWithoutKeyholesHaveOneCell() {
        CapabilitySet set = TestDefinitions.expand("def x; def y : x;").set("y");
        assertThat(set).hasToString("[y] in [any]");
    }

    @Test
    void setsOfDifferentDefinitionsDoNotCombine() {
        CapabilitySet foreign = TestDefinitions.expand(DEFINITIONS).set("a");
        assertThatThrownBy(() -> catalogue.set("a").join(foreign)).isInstanceOf(IllegalArgumentException.class);
    }
}
