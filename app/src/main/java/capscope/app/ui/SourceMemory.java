package capscope.app.ui;

import capscope.app.drawing.Hue;
import capscope.app.ui.parts.Layouts;
import capscope.app.ui.state.AppState;
import capscope.data.sources.SlangSource;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.layout.HBox;

/** Holds the source that the user chose, and offers the newest release until there is one. */
final class SourceMemory extends HBox {
    /** "" until the user has chosen. It outlives a failure to open, since a drive may only be unplugged. */
    final StringProperty source = new SimpleStringProperty("");

    private final AppState state;
    private final Opener opener;

    SourceMemory(AppState state, Opener opener) {
        this.state = state;
        this.opener = opener;
        setId("offer");
        getStyleClass().addAll("banner", Hue.BLUE.styleClass());
        managedProperty().bind(visibleProperty());
        setVisible(false);
        state.opened.addListener(unused -> source.set(shown()));
    }

    /** Downloads nothing. False if the user chose to stay with unsaved definitions. */
    boolean reopen(String text) {
        String wanted = text.isEmpty() ? SlangSource.BUILT_IN : text;
        boolean atStart = source.get().isEmpty() && wanted.equals(shown());
        if (!atStart && !opener.reopen(wanted)) {
            return false;
        }
        source.set(wanted);
        return true;
    }

    void offerNewestIfUnchosen() {
        if (source.get().isEmpty()) {
            getChildren()
                    .setAll(
                            Layouts.label(
                                    "The built-in definitions are from June 2024, and many answers have changed since."),
                            Layouts.spring(),
                            Layouts.button("Get the newest from GitHub", opener::openNewest),
                            Layouts.button("Choose a release…", opener::chooseRelease),
                            Layouts.button("Keep these", () -> source.set(SlangSource.BUILT_IN)));
            visibleProperty().bind(source.isEmpty());
        }
    }

    private String shown() {
        String text = state.opened.get().source();
        return text.isEmpty() ? SlangSource.BUILT_IN : text;
    }
}
