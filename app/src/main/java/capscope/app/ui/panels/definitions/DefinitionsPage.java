package capscope.app.ui.panels.definitions;

import static java.util.Objects.requireNonNull;

import capscope.app.answers.diff.DiffTable;
import capscope.app.answers.lint.LintTable;
import capscope.app.document.Exportable;
import capscope.app.document.Row;
import capscope.app.document.Table;
import capscope.app.ui.controls.Choices;
import capscope.app.ui.controls.Layouts;
import capscope.app.ui.controls.Page;
import capscope.app.ui.controls.TablePage;
import capscope.app.ui.controls.WrappingRow;
import capscope.app.ui.state.AppState;
import capscope.graph.slang.diff.Diff;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;

/** The editor, above a table of its problems or of its changes. */
public final class DefinitionsPage implements Page {
    private enum Panel {
        PROBLEMS,
        CHANGES
    }

    private final AppState state;
    private final AnalysisModel analysis;
    private final Editor editor;
    private final TablePage table;
    private final BorderPane root = new BorderPane();
    private final ObjectProperty<Panel> panel = new SimpleObjectProperty<>(Panel.PROBLEMS);

    public DefinitionsPage(AppState state, EditedFile document) {
        this.state = state;
        analysis = new AnalysisModel(state.definitions, state.vulkan, state.tasks, document.text, document.edited::get);
        editor = new Editor(state, document);
        analysis.findings.addListener(unused -> editor.mark(analysis.findings.get()));
        table = new TablePage(state, "definitions-panel");
        table.follow(
                toolbar(document),
                this::table,
                this::whenEmpty,
                panel,
                analysis.findings,
                analysis.valid,
                analysis.checked,
                state.definitions.scope,
                state.definitions.opened);
        table.grid.onPick((row, column) -> pick(row));

        SplitPane split = new SplitPane(editor, table.node());
        split.setOrientation(Orientation.VERTICAL);
        split.setDividerPositions(0.6);
        root.setCenter(split);
        root.getStylesheets()
                .add(requireNonNull(DefinitionsPage.class.getResource("definitions.css"))
                        .toString());
    }

    private Node toolbar(EditedFile document) {
        Label standing = Layouts.label("", "muted", "small");
        standing.setId("definitions-standing");
        standing.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> standing(document), document.edited, document.file, analysis.valid));
        Button save = Layouts.button("Save", document::save);
        save.setId("save-definitions");
        save.disableProperty().bind(document.edited.not());
        return new WrappingRow(
                "toolbar-row",
                Choices.segments(
                        panel, List.of(Panel.values()), each -> each == Panel.PROBLEMS ? "Problems" : "Changes"),
                standing,
                Layouts.spring(),
                save,
                Layouts.button("Save as…", document::saveAs));
    }

    private String standing(EditedFile document) {
        if (!analysis.valid.get()) {
            return "Errors: the views show the last valid version";
        }
        if (document.file.get() == null) {
            return document.edited.get() ? "Unsaved edits to a copy" : "Edits go to a copy";
        }
        return document.edited.get() ? "Unsaved edits" : "Saved";
    }

    private Table table() {
        return panel.get() == Panel.PROBLEMS
                ? LintTable.of(state.definitions.catalogue.get().label(), analysis.findings.get())
                : DiffTable.of(Diff.of(state.definitions.opened.get().catalogue(), state.definitions.scope.get()), "");
    }

    private String whenEmpty() {
        if (panel.get() == Panel.PROBLEMS) {
            return analysis.checked.get() ? "No problems." : "Checking…";
        }
        return analysis.valid.get()
                ? "No change in meaning for the shown targets."
                : "Fix the errors to see the changes.";
    }

    private void pick(Row row) {
        if (panel.get() == Panel.PROBLEMS) {
            editor.goTo(Integer.parseInt(row.subject()));
        } else {
            state.navigation.select(row.subject());
        }
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public @Nullable Exportable export() {
        return table.export();
    }
}
