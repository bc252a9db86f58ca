package capscope.app.ui.shell;

import capscope.app.drawing.Palette;
import capscope.app.ui.controls.Menus;
import capscope.app.ui.state.AppState;
import capscope.app.ui.state.Selection;
import capscope.app.ui.state.View;
import java.util.List;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/** The menu bar, with the platform's shortcuts. */
final class MainMenu {
    private MainMenu() {}

    static MenuBar of(
            AppState state,
            List<Tab> tabs,
            Opener opener,
            Sources sources,
            Workspaces workspaces,
            Exports exports,
            Runnable search,
            Runnable calculator,
            Runnable save) {
        Menu file = new Menu(
                "_File",
                null,
                item("Open…", "Shortcut+O", opener::choose),
                item("Open a folder…", "Shortcut+Shift+O", opener::chooseAnyFolder),
                Menus.item("Open workspace…", workspaces::chooseToOpen),
                item("Save workspace…", "Shortcut+Shift+S", workspaces::chooseToSave),
                new SeparatorMenuItem(),
                Menus.item("Use built-in definitions", sources::openBuiltIn),
                Menus.item("Scan a folder of shaders…", opener::chooseShaders),
                Menus.item("Forget the scanned shaders", state.functions.shaders.entries::clear),
                Menus.item("Use a Vulkan SDK's registries…", opener::chooseSdk),
                Menus.item("Use built-in registries", () -> state.vulkan.sdk.set("")),
                new SeparatorMenuItem(),
                item("Save definitions", "Shortcut+S", save),
                item("Export…", "Shortcut+E", exports::showMenu),
                item("Copy table", "Shortcut+Shift+C", exports::copyPage),
                new SeparatorMenuItem(),
                item(
                        "Quit",
                        "Shortcut+Q",
                        () -> Window.getWindows().stream()
                                .findFirst()
                                .ifPresent(window ->
                                        window.fireEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSE_REQUEST)))));

        Menu view = new Menu("_View");
        for (Tab tab : tabs) {
            Runnable show = () -> state.navigation.view.set(tab.view());
            int number = tabs.indexOf(tab) + 1;
            view.getItems()
                    .add(
                            number > 10
                                    ? Menus.item(tab.title(), show)
                                    : item(tab.title(), "Shortcut+" + number % 10, show));
        }
        CheckMenuItem map = new CheckMenuItem("Map of all atoms");
        map.setAccelerator(KeyCombination.valueOf("Shortcut+Shift+M"));
        map.selectedProperty().bindBidirectional(state.navigation.showMap);
        map.setOnAction(event -> state.navigation.view.set(View.GRAPH));
        CheckMenuItem dark = new CheckMenuItem("Dark theme");
        dark.setAccelerator(KeyCombination.valueOf("Shortcut+Shift+D"));
        dark.setSelected(state.palette.get() == Palette.DARK);
        state.palette.addListener((unused, before, now) -> dark.setSelected(now == Palette.DARK));
        dark.setOnAction(event -> state.palette.set(dark.isSelected() ? Palette.DARK : Palette.LIGHT));
        view.getItems().addAll(new SeparatorMenuItem(), map, dark);

        MenuItem back = item("Back", "Shortcut+Open Bracket", state.navigation::back);
        MenuItem forward = item("Forward", "Shortcut+Close Bracket", state.navigation::forward);
        back.disableProperty().bind(state.navigation.atFirst());
        forward.disableProperty().bind(state.navigation.atLast());
        Menu go = new Menu(
                "_Go",
                null,
                item("Search", "Shortcut+K", search),
                item("Calculator", "Shortcut+L", calculator),
                new SeparatorMenuItem(),
                back,
                forward,
                new SeparatorMenuItem(),
                item("Pin or unpin the selection", "Shortcut+D", () -> {
                    if (state.navigation.selection().get().type() == Selection.Type.CAPABILITY) {
                        state.sets.togglePin(state.navigation.selection().get().text());
                    }
                }));

        Menu help = new Menu(
                "_Help",
                null,
                item("Concepts", "F1", HelpWindow::showConcepts),
                Menus.item("About CapScope", HelpWindow::showAbout));
        MenuBar bar = new MenuBar(file, view, go, help);
        bar.setUseSystemMenuBar(true);
        return bar;
    }

    private static MenuItem item(String text, String keys, Runnable action) {
        MenuItem item = Menus.item(text, action);
        item.setAccelerator(KeyCombination.valueOf(keys));
        return item;
    }
}
