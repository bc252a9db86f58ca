package capscope.graph.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourceTextTest {
    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void pointsAtAPlaceWithAnyLineEnding(String lineEnd) {
        String text = "one" + lineEnd + "\ttwo three" + lineEnd;
        int at = text.indexOf("two");
        assertThat(new SourceText("file", text).describe(new Problem(new Span(at, at + 3), "wrong")))
                .isEqualTo("file:2:2: error: wrong\n     two three\n     ^~~");
    }

    @Test
    void aColumnCountsCharactersAndNotCodeUnits() {
        assertThat(new SourceText("file", "😀x").column(2)).isEqualTo(2);
    }

    @Test
    void aLongLineIsCutAroundThePlace() {
        SourceText source = new SourceText("file", "a".repeat(1000) + "!" + "b".repeat(1000));
        List<String> lines = source.excerpt(new Span(1000, 1001)).lines().toList();
        assertThat(lines.get(0)).hasSizeLessThan(160);
        assertThat(lines.get(1).indexOf('^')).isEqualTo(lines.get(0).indexOf('!'));
    }

    @Test
    void controlCharactersNeverReachTheTerminal() {
        assertThat(new SourceText("file", "a\u001b\0b").excerpt(new Span(3, 4))).isEqualTo("    a  b\n       ^");
    }
}
