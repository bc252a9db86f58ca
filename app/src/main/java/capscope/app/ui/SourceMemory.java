package capscope.app.ui;

import capscope.app.drawing.Hue;
import capscope.app.ui.parts.Layouts;
import capscope.app.ui.state.Services;
import capscope.data.sources.LastSource;
import capscope.graph.text.InputException;
import javafx.scene.layout.HBox;

/** Reopens the last source, or else offers the newest release until the user has chosen something. */
final class SourceMemory extends HBox {
    private final Services services;
    private final Opener opener;

    SourceMemory(Services services, Opener opener) {
        this.services = services;
        this.opener = opener;
        setId("offer");
        getStyleClass().addAll("banner", Hue.BLUE.styleClass());
        managedProperty().bind(visibleProperty());
        setVisible(false);
    }

    /** Until this is called, no settings are read or written. */
    void resume() {
        services.state().opened.addListener((unused, before, now) -> remember(now.source()));
        String last;
        try {
            last = LastSource.read();
        } catch (InputException failure) {
            services.tasks().report(failure);
            return;
        }
        if (last == null) {
            offerNewest();
        } else if (!last.isEmpty()) {
            opener.reopen(last);
        }
    }

    private void offerNewest() {
        getChildren()
                .setAll(
                        Layouts.label(
                                "The built-in definitions are from June 2024, and many answers have changed since."),
                        Layouts.spring(),
                        Layouts.button("Get the newest from GitHub", opener::openNewest),
                        Layouts.button("Choose a release…", opener::chooseRelease),
                        Layouts.button("Keep these", () -> remember("")));
        setVisible(true);
    }

    private void remember(String source) {
        setVisible(false);
        try {
            LastSource.write(source);
        } catch (InputException failure) {
            services.tasks().report(failure);
        }
    }
}
