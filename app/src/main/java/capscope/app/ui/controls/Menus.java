package capscope.app.ui.controls;

import capscope.app.ui.state.AppState;
import capscope.app.ui.state.FollowedFiles;
import capscope.app.ui.state.View;
import capscope.data.devices.DeviceReports;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.devices.Baselines;
import capscope.graph.vulkan.rules.VulkanVersion;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;

/** Menu items, and the ones that every view offers for a name. */
public final class Menus {
    private Menus() {}

    public static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** An item that only tells the user something. */
    public static MenuItem note(String text) {
        MenuItem item = item(text, () -> {});
        item.setDisable(true);
        return item;
    }

    /** Builds the items each time the menu opens, so that they are current and cost nothing until then. */
    public static MenuButton button(String id, String text, Supplier<List<MenuItem>> items) {
        MenuButton button = new MenuButton(text, null, new MenuItem());
        button.setId(id);
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        // Unlike other buttons, it does not give its text to a screen reader.
        button.accessibleTextProperty().bind(button.textProperty());
        button.setOnShowing(event -> button.getItems().setAll(items.get()));
        // New items do not get the focus by themselves, and Enter would close the menu again.
        button.setOnShown(event -> Platform.runLater(() -> button.getItems().stream()
                .filter(item -> !item.isDisable())
                .map(MenuItem::getStyleableNode)
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(Node::requestFocus)));
        return button;
    }

    /** Adds and removes devices. */
    public static MenuButton devices(AppState state) {
        FollowedFiles sources = state.vulkan.deviceSources;
        return button("device-menu", "Devices", () -> {
            List<MenuItem> items = new ArrayList<>(List.of(
                    item("Add reports…", () -> sources.addPaths(state.files.toOpen("Add device reports"))),
                    item("Add a folder…", () -> sources.addPaths(state.files.folder("Add a folder of device reports"))),
                    item("Add this computer", () -> sources.add(List.of(DeviceReports.THIS))),
                    new SeparatorMenuItem()));
            for (VulkanVersion version :
                    state.vulkan.registry.get().get().vulkan().mandatory().keySet()) {
                items.add(item("Add core Vulkan " + version, () -> sources.add(List.of(Baselines.PREFIX + version))));
            }
            if (!sources.entries.isEmpty()) {
                items.add(new SeparatorMenuItem());
                sources.entries.forEach(source ->
                        items.add(item("Remove " + new File(source).getName(), () -> sources.entries.remove(source))));
            }
            return items;
        });
    }

    /** JavaFX turns the menu key and Shift+F10 into a request for a menu on Windows only. */
    public static void answerMenuKey(Scene scene) {
        if (System.getProperty("os.name", "").startsWith("Windows")) {
            return;
        }
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            Node owner = scene.getFocusOwner();
            if (owner != null
                    && (event.getCode() == KeyCode.CONTEXT_MENU
                            || (event.getCode() == KeyCode.F10 && event.isShiftDown()))) {
                Bounds box = owner.getLayoutBounds();
                Point2D inScene = owner.localToScene(box.getCenterX(), box.getCenterY());
                Point2D onScreen = owner.localToScreen(box.getCenterX(), box.getCenterY());
                owner.fireEvent(new ContextMenuEvent(
                        ContextMenuEvent.CONTEXT_MENU_REQUESTED,
                        inScene.getX(),
                        inScene.getY(),
                        onScreen.getX(),
                        onScreen.getY(),
                        true,
                        null));
                event.consume();
            }
        });
    }

    public static void onContext(Node node, Supplier<List<MenuItem>> items) {
        node.setOnContextMenuRequested(event -> {
            new ContextMenu(items.get().toArray(new MenuItem[0]))
                    .show(node.getScene().getWindow(), event.getScreenX(), event.getScreenY());
            event.consume();
        });
    }

    /** For a name or an expression. */
    public static List<MenuItem> forName(AppState state, String text) {
        List<MenuItem> items = new ArrayList<>(List.of(
                item("Copy", () -> copy(state, text)),
                item("Show on graph", () -> {
                    state.navigation.select(text);
                    state.navigation.view.set(View.GRAPH);
                }),
                item(
                        state.sets.pins.contains(text) ? "Unpin from matrix" : "Pin to matrix",
                        () -> state.sets.togglePin(text)),
                item("Add to Compare", () -> compare(state, text))));

        if (!text.equals(state.sets.lastSetLine.get())) {
            items.add(item("Add to calculator", () -> state.sets.addToLine(text)));
        }
        return items;
    }

    public static void compare(AppState state, String text) {
        state.sets.compare(text);
        state.navigation.view.set(View.COMPARE);
    }

    public static void copy(AppState state, String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
        state.notices.status.set(
                text.contains("\n") ? "Copied " + Prose.count(text.lines().count(), "line") : "Copied " + text);
    }
}
