package capscope.app.ui.panels.definitions;

import capscope.app.ui.state.AppState;
import capscope.app.ui.state.Services;
import capscope.graph.definitions.Catalogue;
import capscope.graph.lint.LintFinding;
import capscope.graph.text.SourceText;
import capscope.graph.vulkan.Registry;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/** Parses each version of the text off the UI thread, hands the valid ones to the views, and then lints them. */
final class Analysis {
    /** Of the latest version whose analysis has ended. */
    final ObjectProperty<List<LintFinding>> findings = new SimpleObjectProperty<>(List.of());

    final BooleanProperty valid = new SimpleBooleanProperty(true);
    final BooleanProperty checked = new SimpleBooleanProperty();

    private final AppState state;
    private final Document document;
    private final QuietWork work;
    private final QuietWork linting;

    Analysis(Services services, Document document) {
        this.state = services.state();
        this.document = document;
        work = new QuietWork(services.tasks());
        linting = new QuietWork(services.tasks());
        document.text.addListener((unused, before, now) -> start());
        state.opened.addListener((unused, before, now) -> start());
        state.registry.addListener((unused, before, now) -> start());
        start();
    }

    private void start() {
        linting.cancel();
        Catalogue saved = state.opened.get().catalogue();
        SourceText source = new SourceText(saved.source().name(), document.text.get());
        work.run(() -> Parsed.of(saved.label() + " (edited)", source), this::publish);
    }

    private void publish(Parsed parsed) {
        Catalogue catalogue = parsed.catalogue();
        valid.set(catalogue != null);
        if (catalogue != null) {
            state.catalogue.set(
                    document.edited.get() ? catalogue : state.opened.get().catalogue());
        }
        Supplier<Registry> registry = state.registry.get();
        linting.run(() -> parsed.findings(registry), found -> {
            checked.set(true);
            findings.set(found);
        });
    }
}
