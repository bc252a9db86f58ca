package capscope.app.ui.controls;

import capscope.app.document.Exportable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;

/** A tab with two views. Each is built when it is first shown, and gets the switch between them for its toolbar. */
public class TwoPages implements Page {
    public record Side(String title, Function<Node, Page> build) {}

    private final BorderPane root = new BorderPane();
    private final BorderPane details = new BorderPane();
    private final Map<Side, Page> built = new HashMap<>();
    private final ObservableValue<Page> shown;

    protected TwoPages(BooleanProperty showsSecond, Side first, Side second) {
        shown = showsSecond.map(isSecond -> built.computeIfAbsent(
                isSecond ? second : first,
                side -> side.build.apply(
                        Choices.segments(showsSecond, List.of(false, true), which -> (which ? second : first).title))));
        root.centerProperty().bind(shown.map(Page::node));
        details.centerProperty().bind(shown.map(Page::details));
        root.setMinSize(0, 0);
        details.setMinSize(0, 0);
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public @Nullable Node details() {
        return shown.getValue().details() == null ? null : details;
    }

    @Override
    public @Nullable Exportable export() {
        return shown.getValue().export();
    }
}
