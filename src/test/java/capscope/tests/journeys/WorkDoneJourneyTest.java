package capscope.tests.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.app.ui.panels.graph.GraphCanvas;
import capscope.graph.definitions.Catalogue;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorkDoneJourneyTest extends Journey {
    @Test
    void selectingAndTypingNeitherReparseNorLayOutTheMap() {
        Catalogue parsed = onUi(state.catalogue::get);
        interact(() -> state.showMap.set(true));
        GraphCanvas map = graph();
        int layouts = onUi(map::layoutCount);
        assertThat(layouts).isPositive();

        for (String name : List.of("raytracing", "atomic64")) {
            pick(name);
            assertThat(onUi(state.lit::get)).isEqualTo(name);
        }
        enter("#calculator", "rayquery + fragment");
        assertThat(onUi(state.lit::get)).isEqualTo("rayquery + fragment");

        assertThat(onUi(state.showMap::get)).isTrue();
        assertThat(onUi(map::layoutCount)).isEqualTo(layouts);
        assertThat(onUi(state.catalogue::get)).isSameAs(parsed);
    }
}
