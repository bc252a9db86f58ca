package capscope.graph.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProseTest {
    @Test
    void writesLists() {
        assertThat(Prose.and(List.of("a"))).isEqualTo("a");
        assertThat(Prose.or(List.of("a", "b", "c"))).isEqualTo("a, b or c");
        assertThat(Prose.some(List.of("a", "b", "c", "d"), 2)).isEqualTo("a, b and 2 more");
    }

    @ParameterizedTest
    @CsvSource({"0, atom, 0 atoms", "1, atom, 1 atom", "2, alias, 2 aliases"})
    void writesCounts(int count, String noun, String text) {
        assertThat(Prose.count(count, noun)).isEqualTo(text);
    }
}
