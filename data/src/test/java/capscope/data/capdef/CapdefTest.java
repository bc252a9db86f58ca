package capscope.data.capdef;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Declaration;
import capscope.graph.definitions.DefinitionsException;
import capscope.graph.definitions.Group;
import capscope.graph.definitions.Limits;
import capscope.graph.text.InputException;
import capscope.graph.text.SourceText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CapdefTest {
    @Test
    void reportsAllErrorsAtOnceAndEachOnlyOnce() {
        assertThatThrownBy(() -> parse("""
                abstract target;
                def hlsl : target;
                def glsl : target
                alias typo = hlls;
                alias both = hlsl + glsl;
                alias round = (hlsl);
                alias user = typo | both | round;
                def hlsl;
                """))
                .isInstanceOf(DefinitionsException.class)
                .hasMessage("""
                test.capdef:3:18: error: expected ';'
                    def glsl : target
                                     ^
                test.capdef:4:14: error: unknown name 'hlls'; did you mean hlsl?
                    alias typo = hlls;
                                 ^~~~
                test.capdef:5:21: error: impossible join at 'glsl': no alternative is left, as hlsl and glsl clash
                    alias both = hlsl + glsl;
                                        ^~~~
                test.capdef:6:15: error: expected a name (definitions have no parentheses), found '('
                    alias round = (hlsl);
                                  ^
                test.capdef:8:5: error: 'hlsl' is already defined
                    def hlsl;
                        ^~~~
                test.capdef has 5 errors""");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '"', textBlock = """
            def a : a; => 1:9: error: 'a' is defined in terms of itself
            def a : b; def b; => 1:9: error: 'b' is used before its definition
            def a; /* open => 1:8: error: this comment is never closed
            def a; def b = a; => 1:16: error: expected a rank
            def a = 99999999999; => 1:9: error: expected a rank
            alias a; => 1:8: error: expected '=', found ';'
            def a : => 1:8: error: expected a name, found the end of the file
            def 1a; => 1:5: error: expected a name, found '1a'
            def é; => 1:5: error: expected a name, found character U+00E9
            dfe a; def b : a; => 1:1: error: expected 'def', 'alias' or 'abstract', found 'dfe'
            """)
    void namesTheOneMistake(String text, String message) {
        assertThatThrownBy(() -> parse(text)).hasMessageContaining(message).hasMessageEndingWith("has 1 error");
    }

    @Test
    void refusesAFileWithoutDefinitions() {
        assertThatThrownBy(() -> parse("// nothing\n"))
                .isInstanceOf(InputException.class)
                .hasMessage("test.capdef holds no definitions");
    }

    @Test
    void stopsReadingAfterTooManyErrors() {
        assertThatThrownBy(() -> parse("?;\n?;\n".repeat(Limits.REPORTED_PROBLEMS * 2)))
                .hasMessageEndingWith("has 200 errors; reading stopped there");
    }

    @Test
    void onlyTheLinesDirectlyAboveDescribeADefinition() {
        Declaration declaration = parse("/// Far away.\n\n/// First\n/// [compound]\n/// second.\ndef a = 3;")
                .get("a")
                .declaration();
        assertThat(declaration.doc()).isEqualTo("First second.");
        assertThat(declaration.docGroup()).isEqualTo("compound");
        assertThat(declaration.rank()).isEqualTo(3);
    }

    @Test
    void aDescriptionMayStartWithABracket() {
        Declaration declaration = parse("/// [Version]\n/// [numthreads] needs it.\ndef a;")
                .get("a")
                .declaration();
        assertThat(declaration.doc()).isEqualTo("[numthreads] needs it.");
        assertThat(declaration.docGroup()).isEqualTo("Version");
    }

    @ParameterizedTest
    @CsvSource({"FEATURE, Compound", "PROFILE, Version"})
    void everyBuiltInFeatureAndProfileIsDescribed(Group group, String docGroup) {
        assertThat(Capdef.builtIn().groups().members(group)).isNotEmpty().allSatisfy(definition -> {
            assertThat(definition.declaration().doc()).endsWith(".");
            assertThat(definition.declaration().docGroup()).isEqualTo(docGroup);
        });
    }

    private static Catalogue parse(String text) {
        return Capdef.parse("test", new SourceText("test.capdef", text));
    }
}
