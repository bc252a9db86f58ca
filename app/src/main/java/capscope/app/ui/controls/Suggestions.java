package capscope.app.ui.controls;

import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A list of completions at any text control. It lies over the scene, since a pop-up window takes a frame to open. */
public final class Suggestions {
    /** One choice; {@code kind} and {@code detail} may be "". */
    public record Item(String text, String kind, String detail, Runnable pick) {
        public Item asRelated() {
            return new Item(text, RELATED, detail, pick);
        }
    }

    /** The kind of a choice that is not what was asked for. It is shown faintly. */
    public static final String RELATED = "only related";

    private static final int ROWS = 15;

    private static final int ROW = 24;
    private final Node owner;
    private final double width;
    private @Nullable ListView<Item> list;

    public Suggestions(Node owner, double width) {
        this.owner = owner;
        this.width = width;
        owner.focusedProperty().addListener((unused, before, now) -> hide());
    }

    private ListView<Item> build(Scene scene) {
        ListView<Item> built = new ListView<>();
        built.getStyleClass().add("suggestions");
        built.setManaged(false);
        built.setFocusTraversable(false);
        built.setFixedCellSize(ROW);
        built.setCellFactory(unused -> cell());
        // On the scene, so that the list has its keys before the owner and the menus do.
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (built.isVisible() && takes(built, event)) {
                event.consume();
            }
        });
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (!built.getBoundsInParent().contains(event.getSceneX(), event.getSceneY())) {
                hide();
            }
        });
        scene.widthProperty().addListener((unused, before, now) -> hide());
        ((Pane) scene.getRoot()).getChildren().add(built);
        return built;
    }

    private boolean takes(ListView<Item> shown, KeyEvent event) {
        int at = shown.getSelectionModel().getSelectedIndex();
        switch (event.isShortcutDown() ? KeyCode.HOME : event.getCode()) {
            case UP -> move(shown, at - 1);
            case DOWN -> move(shown, at + 1);
            case PAGE_UP -> move(shown, at - ROWS);
            case PAGE_DOWN -> move(shown, at + ROWS);
            case ENTER, TAB -> pick(shown.getItems().get(at));
            case ESCAPE -> hide();
            case HOME, END, LEFT, RIGHT -> {
                hide();
                return false;
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private static void move(ListView<Item> shown, int row) {
        int to = Math.max(0, Math.min(row, shown.getItems().size() - 1));
        shown.getSelectionModel().select(to);
        shown.scrollTo(Math.max(0, to - ROWS / 2));
    }

    private void pick(Item item) {
        hide();
        item.pick().run();
    }

    /** Shows the choices below an area of the screen, or above it if there is no room. */
    public void show(List<Item> choices, Bounds onScreen) {
        Scene scene = owner.getScene();
        if (choices.isEmpty() || scene == null) {
            hide();
            return;
        }
        list = list == null ? build(scene) : list;
        Bounds anchor = scene.getRoot().screenToLocal(onScreen);
        double wanted = Math.min(ROWS, choices.size()) * ROW + 2;
        double above = anchor.getMinY() - 4;
        double below = scene.getHeight() - anchor.getMaxY() - 4;
        boolean under = below >= Math.min(wanted, above);
        double height = Math.min(wanted, under ? below : above);
        list.getItems().setAll(choices);
        move(list, 0);
        list.resizeRelocate(
                Math.rint(Math.max(0, Math.min(anchor.getMinX(), scene.getWidth() - width))),
                Math.rint(under ? anchor.getMaxY() + 4 : above - height),
                width,
                height);
        list.setVisible(true);
    }

    public void hide() {
        if (list != null) {
            list.setVisible(false);
        }
    }

    private ListCell<Item> cell() {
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
        ListCell<Item> cell = new ListCell<>() {
            @Override
            protected void updateItem(@Nullable Item item, boolean empty) {
                super.updateItem(item, empty);
                setPrefWidth(0);
                // Taking the row out, or setting the same classes again, would restyle it on every keystroke.
                setGraphic(row);
                row.setVisible(item != null);
                if (item != null) {
                    text.setText(item.text());
                    List<String> classes = List.of(
                            "label",
                            item.text().matches("[A-Z\\d][^_]*[ -].*|[A-Z][a-z]+") ? "prose" : "code",
                            item.kind().equals(RELATED) ? "muted" : "direct");
                    if (!classes.equals(text.getStyleClass())) {
                        text.getStyleClass().setAll(classes);
                    }
                    detail.setText(item.detail());
                    kind.setText(item.kind());
                    setAccessibleText(item.text() + " " + item.kind());
                }
            }
        };
        // Taken before the list sees it, so that the focus stays in the text.
        cell.addEventFilter(MouseEvent.MOUSE_PRESSED, MouseEvent::consume);
        cell.setOnMouseClicked(event -> {
            if (cell.getItem() != null) {
                pick(cell.getItem());
            }
        });
        return cell;
    }
}
