package capscope.app.ui.parts;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A list of choices at a text control. It lies in the scene itself, so it shows within the same frame as the keystroke. */
public final class Suggestions {
    /** One choice; {@code kind} and {@code detail} may be "". */
    public record Item(String text, String kind, String detail, Runnable pick) {}

    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
    private static final double ROW_HEIGHT = 26;

    private final Node owner;
    private final double width;
    private final VBox list = new VBox();
    private List<Item> items = List.of();
    private int chosen;

    public Suggestions(Node owner, double width) {
        this.owner = owner;
        this.width = width;
        list.getStyleClass().add("suggestions");
        list.setAccessibleRole(AccessibleRole.LIST_VIEW);
        owner.addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
        owner.focusedProperty().addListener((unused, before, now) -> hide());
    }

    /** The transparent layer above the panels in which all lists show. */
    public static Pane layer() {
        Pane layer = new Pane();
        layer.setId("overlay");
        layer.setPickOnBounds(false);
        layer.setManaged(false);
        return layer;
    }

    public boolean isShowing() {
        return !items.isEmpty();
    }

    /** Shows the choices below an area of the scene, or above it if there is no room. */
    public void show(List<Item> choices, Bounds anchor) {
        Scene scene = owner.getScene();
        if (choices.isEmpty() || scene == null) {
            hide();
            return;
        }
        items = choices;
        while (list.getChildren().size() < items.size()) {
            list.getChildren().add(row(list.getChildren().size()));
        }
        list.getChildren().remove(items.size(), list.getChildren().size());
        for (int i = 0; i < items.size(); i++) {
            List<Node> labels = ((HBox) list.getChildren().get(i)).getChildren();
            ((Label) labels.get(0)).setText(items.get(i).text());
            ((Label) labels.get(1)).setText(items.get(i).detail());
            ((Label) labels.get(2)).setText(items.get(i).kind());
        }
        double height = items.size() * ROW_HEIGHT + 8;
        list.setPrefWidth(width);
        list.relocate(
                Math.max(0, Math.min(anchor.getMinX(), scene.getWidth() - width - 8)),
                anchor.getMaxY() + height + 4 <= scene.getHeight()
                        ? anchor.getMaxY() + 4
                        : anchor.getMinY() - height - 4);
        if (list.getParent() == null) {
            ((Pane) scene.getRoot().getChildrenUnmodifiable().get(1))
                    .getChildren()
                    .add(list);
        }
        choose(0);
    }

    public void hide() {
        items = List.of();
        if (list.getParent() instanceof Pane layer) {
            layer.getChildren().remove(list);
        }
    }

    private HBox row(int index) {
        Label text = Layouts.label("", "code");
        Label detail = Layouts.label("", "muted", "small");
        Label kind = Layouts.label("", "muted", "small");
        text.setMinWidth(Region.USE_PREF_SIZE);
        text.setMaxWidth(width * 0.7);
        kind.setMinWidth(Region.USE_PREF_SIZE);
        detail.setMinWidth(0);
        detail.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(detail, Priority.ALWAYS);
        HBox row = Layouts.row("suggestion", text, detail, kind);
        row.setMinHeight(ROW_HEIGHT);
        row.setMaxHeight(ROW_HEIGHT);
        row.setOnMousePressed(event -> pick(index));
        return row;
    }

    private void onKey(KeyEvent event) {
        if (!isShowing()) {
            return;
        }
        switch (event.getCode()) {
            case DOWN -> choose((chosen + 1) % items.size());
            case UP -> choose((chosen + items.size() - 1) % items.size());
            case ENTER, TAB -> pick(chosen);
            case ESCAPE -> hide();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void choose(int index) {
        chosen = index;
        for (int i = 0; i < items.size(); i++) {
            list.getChildren().get(i).pseudoClassStateChanged(CHOSEN, i == index);
        }
        owner.setAccessibleHelp(items.get(index).text());
    }

    private void pick(int index) {
        Item item = items.get(index);
        hide();
        item.pick().run();
    }
}
