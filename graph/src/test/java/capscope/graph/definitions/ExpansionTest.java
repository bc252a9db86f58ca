package capscope.graph.definitions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpansionTest {
    private static final String BASE = """
            abstract target; abstract stage; def a : target; def b : target; def v : stage; def f : stage;
            def a1 : a; def a2 : a1; def x : a; def free; def other;
            abstract vendor; def red : vendor; def green : vendor;
            """;

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            a2 => a a1 a2
            b | a => a, b
            a1 | x => a a1 x
            a2 | a1 => a a1 a2
            target + a1 => a a1
            a + v | b + f => a v, b f
            a + v | a + f | x => a v x, a f
            a + f | a + v | x => a v, a f x
            red | green => red green
            """)
    void expandsAnAlias(String expression, String alternatives) {
        assertThat(expansion("alias it = " + expression + ";")).isEqualTo(alternatives);
    }

    @Test
    void aJoinSkipsThePairsThatClash() {
        assertThat(expansion("alias ab = a | b; alias it = ab + a1;")).isEqualTo("a a1");
    }

    @Test
    void aDefAddsItselfToEveryAlternative() {
        assertThat(expansion("def it : a | b;")).isEqualTo("a it, b it");
    }

    @ParameterizedTest
    @CsvSource({"a1 + b, a and b clash", "v + f, v and f clash", "red + green, red and green clash"})
    void anImpossibleJoinNamesTheKeys(String expression, String clash) {
        assertThatThrownBy(() -> expansion("alias it = " + expression + ";"))
                .isInstanceOf(DefinitionsException.class)
                .hasMessageContainingAll("impossible join", clash);
    }

    @Test
    void tooManyCellsAreRefused() {
        StringBuilder text = new StringBuilder("abstract target; abstract stage;");
        for (int i = 0; i < 150; i++) {
            text.append("def t" + i + " : target; def s" + i + " : stage;\n");
        }
        assertThatThrownBy(() -> TestDefinitions.expand(text.toString()))
                .hasMessageContainingAll("past CapScope's limits", "has 1 error");
    }

    private static String expansion(String statements) {
        Catalogue catalogue = TestDefinitions.expand(BASE + statements);
        return catalogue.get("it").alternatives().stream()
                .map(atoms -> String.join(" ", catalogue.space().atomNames(atoms)))
                .collect(Collectors.joining(", "));
    }
}
