package capscope.app.ui.parts;

import capscope.app.ui.state.AppState;
import capscope.app.ui.state.View;
import capscope.graph.text.Prose;
import java.util.List;
import java.util.Map;
import javafx.scene.control.MenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** Menu items, and the ones that every view offers for a name. */
public final class Menus {
    private Menus() {}

    public static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** For a name or an expression. */
    public static List<MenuItem> forName(AppState state, String text) {
        return List.of(
                item("Copy", () -> copy(state, text)),
                item("Show on graph", () -> {
                    state.select(text);
                    state.view.set(View.GRAPH);
                }),
                item(state.pins.contains(text) ? "Unpin from matrix" : "Pin to matrix", () -> state.togglePin(text)),
                item(
                        "Add to calculator",
                        () -> state.line.set(
                                state.line.get().isBlank()
                                        ? text
                                        : state.line.get() + " + " + (text.contains("|") ? "(" + text + ")" : text))),
                item("Add to Compare", () -> state.compare(text)));
    }

    public static void copy(AppState state, String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
        state.status.set(
                text.contains("\n") ? "Copied " + Prose.count(text.lines().count(), "line") : "Copied " + text);
    }
}
