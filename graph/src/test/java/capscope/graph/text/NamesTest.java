package capscope.graph.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
    private static final List<String> NAMES = List.of("_sm_6_5", "sm_6_5", "sm_6_6", "raytracing", "subgroup_vote");

    @ParameterizedTest
    @CsvSource({"SM 6.5, sm_6_5 _sm_6_5", "raytarcing, raytracing", "vote, subgroup_vote", "metal, ''", "..., ''"})
    void findsTheNearestNames(String typed, String nearest) {
        assertThat(String.join(" ", Names.nearest(typed, NAMES))).isEqualTo(nearest);
    }

    @ParameterizedTest
    @CsvSource({"mesh, mesh, 0", "mesh, mseh, 1", "mesh, mes, 1", "mesh, mashy, 2", "'', ab, 2"})
    void countsASwapAsOneEdit(String a, String b, int edits) {
        assertThat(Names.distance(a, b, 3)).isEqualTo(edits);
    }
}
