package capscope.app.ui.panels.diff;

import capscope.app.report.slang.DiffTable;
import capscope.app.report.table.Table;
import capscope.app.ui.parts.Choices;
import capscope.app.ui.parts.Hints;
import capscope.app.ui.parts.Layouts;
import capscope.app.ui.parts.TablePage;
import capscope.app.ui.parts.TabularPage;
import capscope.app.ui.parts.WrappingRow;
import capscope.app.ui.state.AppState;
import capscope.app.ui.state.Services;
import capscope.app.ui.state.Tasks;
import capscope.data.capdef.Capdef;
import capscope.data.sources.SlangSource;
import capscope.graph.definitions.Catalogue;
import capscope.graph.diff.Change;
import capscope.graph.diff.ChangeKind;
import capscope.graph.diff.Diff;
import capscope.graph.text.Prose;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;

/** Another version of the definitions against the loaded one. */
public final class DiffPage implements TabularPage {
    private static final String ALL = "all changes";
    private static final String LOSSES = "losses";
    private static final String GAINS = "gains";

    private final AppState state;
    private final Tasks.Slot loading;
    private final TablePage page;
    private final ObjectProperty<Catalogue> other = new SimpleObjectProperty<>(Capdef.builtIn());
    private final BooleanProperty swapped = new SimpleBooleanProperty();
    private final ObjectProperty<String> kind = new SimpleObjectProperty<>(ALL);
    private final TextField source = Layouts.field("diff-source", "Other version: tag, file or folder");
    private final TextField filter = Layouts.field("diff-filter", "Filter");
    private final Label summary = Layouts.label("", "muted");
    private final ObjectBinding<Diff> diff;

    public DiffPage(Services services) {
        state = services.state();
        loading = services.tasks().slot();
        page = new TablePage(state, "diff");
        diff = Bindings.createObjectBinding(
                () -> swapped.get()
                        ? Diff.from(state.scope.get(), other.get())
                        : Diff.of(other.get(), state.scope.get()),
                state.scope,
                other,
                swapped);
        source.setPrefWidth(220);
        filter.setPrefWidth(120);
        // On Enter only, since a half-typed tag would start a download.
        source.setOnAction(event -> load(source.getText().strip()));
        Button browse = Layouts.button(
                "File…",
                () -> services.files().toOpen("Compare with").stream()
                        .findFirst()
                        .ifPresent(file -> {
                            source.setText(file.toString());
                            load(file.toString());
                        }));
        Button swap = Layouts.button("Swap", () -> swapped.set(!swapped.get()));
        swap.setId("diff-swap");
        summary.setId("diff-summary");
        Hints.install(summary, summary::getText);
        WrappingRow toolbar = new WrappingRow(
                "toolbar-row",
                source,
                browse,
                swap,
                Choices.dropDown("diff-kind", "Show ", kind, DiffPage::kinds, words -> words),
                filter,
                summary);
        page.setTop(toolbar);
        page.follow(this::update, diff, kind, filter.textProperty());
    }

    private static List<String> kinds() {
        return Stream.concat(
                        Stream.of(ALL, LOSSES, GAINS),
                        Stream.of(ChangeKind.values()).map(ChangeKind::words))
                .toList();
    }

    private void load(String text) {
        String named = text.isEmpty() ? "builtin" : text;
        loading.run("Loading " + named, progress -> SlangSource.of(named).catalogue(progress), other::set);
    }

    private boolean isOfChosenKind(Change change) {
        return List.of(ALL, change.loss() ? LOSSES : GAINS, change.kind().words())
                .contains(kind.get());
    }

    private void update() {
        Diff whole = diff.get();
        summary.setText(whole.before().catalogue().label() + " → "
                + whole.after().catalogue().label() + ": "
                + Prose.count(whole.changes().size(), "change") + ", "
                + Prose.count(whole.keeping(Change::loss).changes().size(), "loss"));
        Diff chosen = whole.keeping(this::isOfChosenKind);
        Table table = DiffTable.of(chosen);
        if (!kind.get().equals(ALL)) {
            table = new Table(table.caption().filteredBy(kind.get()), table.columns(), table.rows(), table.json());
        }
        page.show(
                table.mentioning(filter.getText()),
                whole.changes().isEmpty()
                        ? "No differences. Enter another version above, such as v2026.16, and press Enter."
                        : "No change matches the filters.");
    }

    @Override
    public TablePage node() {
        return page;
    }
}
