package capscope.app.ui.parts;

import capscope.app.ui.state.AppState;
import capscope.app.ui.state.Selection;
import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Labels;
import capscope.graph.spirv.Item;
import java.util.List;
import java.util.function.Function;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** Text that acts on a click or on Enter. */
public final class Links {
    private Links() {}

    public static Text action(String label, Runnable action, String... styleClasses) {
        Text link = Layouts.words(label, styleClasses);
        link.getStyleClass().add("link");
        link.setFocusTraversable(true);
        link.setPickOnBounds(true);
        link.setAccessibleRole(AccessibleRole.HYPERLINK);
        link.setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
                action.run();
            }
        });
        link.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.SPACE) {
                action.run();
                event.consume();
            }
        });
        return link;
    }

    /** Shows a label, selects the exact name, and gives that on hover and on copy. */
    public static Text name(AppState state, String label, String exact, String... styleClasses) {
        Text link = action(label, () -> state.select(exact), styleClasses);
        Hints.install(link, () -> exact);
        Menus.onContext(link, () -> Menus.forName(state, exact));
        return link;
    }

    public static Text atom(AppState state, Catalogue catalogue, int atom, String... styleClasses) {
        return name(state, Labels.atom(catalogue, atom), catalogue.space().atomName(atom), styleClasses);
    }

    public static Text item(AppState state, Item item) {
        Text link = action(item.key(), () -> selectItem(state, item.key()), "code");
        Menus.onContext(link, () -> List.of(Menus.item("Copy name", () -> Menus.copy(state, item.name()))));
        return link;
    }

    public static void selectItem(AppState state, String key) {
        state.navigation.select(new Selection(Selection.Type.SPIRV, key));
    }

    /** Names as links, with a separator between them. */
    public static TextFlow names(AppState state, List<String> names, String separator) {
        return series(
                names.stream().map(name -> name(state, name, name, "code")).toList(), separator);
    }

    public static TextFlow series(List<? extends Node> links, String separator) {
        TextFlow flow = Layouts.flow();
        for (Node link : links) {
            if (!flow.getChildren().isEmpty()) {
                flow.getChildren().add(Layouts.words(separator, "muted", "code"));
            }
            flow.getChildren().add(link);
        }
        return flow;
    }

    /** The first few items in a line, and a link that shows the rest. */
    public static <T> TextFlow some(List<T> items, int most, Function<T, Node> link) {
        TextFlow flow = series(items.stream().limit(most).map(link).toList(), ", ");
        if (items.size() > most) {
            flow.getChildren()
                    .add(more(
                            " ",
                            items.size() - most,
                            () -> flow.getChildren()
                                    .setAll(List.copyOf(
                                            series(items.stream().map(link).toList(), ", ")
                                                    .getChildren()))));
        }
        return flow;
    }

    /** The first few items one under another, and a link that shows the rest. */
    public static <T> VBox stack(List<T> items, int most, Function<T, Node> line) {
        int shown = items.size() > most ? most - 1 : most;
        VBox stack = new VBox(1, items.stream().limit(shown).map(line).toArray(Node[]::new));
        if (items.size() > shown) {
            stack.getChildren()
                    .add(more(
                            "",
                            items.size() - shown,
                            () -> stack.getChildren()
                                    .setAll(items.stream().map(line).toList())));
        }
        return stack;
    }

    private static Text more(String gap, int count, Runnable show) {
        return action(gap + "+" + count + " more", show, "small");
    }

    /** Text to paste elsewhere, with a link that copies it. */
    public static TextFlow copyable(AppState state, String text) {
        Text copy = action("copy", () -> Menus.copy(state, text), "small");
        copy.setAccessibleText("Copy " + text);
        return Layouts.flow(Layouts.words(text + "  ", "code"), copy);
    }
}
