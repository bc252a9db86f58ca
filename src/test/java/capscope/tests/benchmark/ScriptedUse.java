package capscope.tests.benchmark;

import capscope.app.drawing.Palette;
import capscope.app.ui.state.AppState;
import capscope.app.ui.state.View;
import capscope.graph.definitions.Catalogue;
import java.util.List;

/** A repeatable mix of selections, tabs, calculator lines, filters and themes. Use it on the UI thread. */
final class ScriptedUse {
    /** Enough actions to open every tab and both themes. */
    static final int WARM_UP = 100;

    private final AppState state;
    private final List<String> names;
    private final List<String> lines;

    ScriptedUse(AppState state, Catalogue catalogue) {
        this.state = state;
        names = Setup.features(catalogue);
        lines = Setup.lines(catalogue);
    }

    void act(int index) {
        int round = index / 5;
        switch (index % 5) {
            case 0 -> state.select(names.get(round % names.size()));
            case 1 -> state.view.set(View.values()[round % View.values().length]);
            case 2 -> state.line.set(lines.get(round % lines.size()));
            case 3 -> state.stage.set(round % 2 == 0 ? "compute" : "");
            default -> changeLook(round);
        }
    }

    /** Shows the same thing before each reading of the heap. */
    void rest() {
        state.view.set(View.GRAPH);
        state.showMap.set(false);
        state.palette.set(Palette.LIGHT);
        state.stage.set("");
        state.line.set(lines.get(0));
        state.select(names.get(0));
    }

    private void changeLook(int round) {
        if (round % 4 == 0) {
            state.palette.set(state.palette.get() == Palette.DARK ? Palette.LIGHT : Palette.DARK);
        } else {
            state.showMap.set(!state.showMap.get());
        }
    }
}
