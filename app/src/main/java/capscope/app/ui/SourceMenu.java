package capscope.app.ui;

import capscope.app.ui.parts.Menus;
import capscope.app.ui.state.AppState;
import capscope.graph.definitions.Catalogue;
import javafx.scene.control.MenuButton;

/** Names the loaded version, and offers others. */
final class SourceMenu extends MenuButton {
    SourceMenu(AppState state, Opener opener) {
        setId("source");
        setMnemonicParsing(false);
        setMinWidth(USE_PREF_SIZE);
        setMaxWidth(280);
        textProperty().bind(state.catalogue.map(Catalogue::label));
        accessibleTextProperty().bind(textProperty().map(text -> "Definitions: " + text));
        getItems()
                .addAll(
                        Menus.item("Built-in definitions", opener::useBuiltIn),
                        Menus.item("Open a file…", opener::choose));
    }
}
