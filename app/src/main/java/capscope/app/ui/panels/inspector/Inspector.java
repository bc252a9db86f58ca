package capscope.app.ui.panels.inspector;

import capscope.app.ui.parts.Layouts;
import capscope.app.ui.parts.Refresh;
import capscope.app.ui.state.AppState;
import capscope.app.ui.state.Selection;
import capscope.graph.text.InputException;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Describes the selection. */
public final class Inspector extends StackPane {
    public Inspector(AppState state) {
        VBox content = new VBox();
        content.getStyleClass().add("inspector-content");
        ScrollPane scroller = Layouts.scrolling(content);
        setId("inspector");
        setMinWidth(220);
        getChildren().add(scroller);
        state.selection().addListener((unused, before, now) -> scroller.setVvalue(0));
        Refresh.of(
                this,
                () -> content.getChildren().setAll(describe(state)),
                state.selection(),
                state.scope,
                state.calculator,
                state.tracedPath,
                state.spirv.changes(),
                state.registry,
                state.devices);
    }

    private static List<Node> describe(AppState state) {
        String text = state.selection().get().text();
        if (state.selection().get().type() == Selection.Type.SPIRV) {
            return ItemDetails.of(state, text);
        }
        if (!state.overloads(text).isEmpty()) {
            return FunctionDetails.of(state, text, state.overloads(text));
        }
        try {
            return new CapabilityDetails(state, state.calculator.get().formula(text)).nodes();
        } catch (InputException unknownHere) {
            return List.of(
                    Layouts.paragraph(text, "title"),
                    Layouts.paragraph(
                            "Not in " + state.catalogue.get().label() + ": " + unknownHere.getMessage(), "muted"));
        }
    }
}
