package capscope.app.ui.panels.definitions;

import static java.util.Objects.requireNonNull;

import capscope.app.report.Exportable;
import capscope.app.report.slang.DiffTable;
import capscope.app.report.slang.LintTable;
import capscope.app.report.table.Column;
import capscope.app.report.table.Row;
import capscope.app.ui.parts.Choices;
import capscope.app.ui.parts.Layouts;
import capscope.app.ui.parts.Page;
import capscope.app.ui.parts.TablePage;
import capscope.app.ui.parts.WrappingRow;
import capscope.app.ui.state.AppState;
import capscope.app.ui.state.Services;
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

/** The editor, above a table of its problems or of its changes. */
public final class DefinitionsPage implements Page {
    private enum Panel {
        PROBLEMS,
        CHANGES
    }

    private final AppState state;
    private final Analysis analysis;
    private final Editor editor;
    private final TablePage table;
    private final BorderPane root = new BorderPane();
    private final ObjectProperty<Panel> panel = new SimpleObjectProperty<>(Panel.PROBLEMS);

    public DefinitionsPage(Services services, Document document) {
        state = services.state();
        analysis = new Analysis(services, document);
        editor = new Editor(state, document);
        analysis.findings.addListener(unused -> editor.mark(analysis.findings.get()));
        table = new TablePage(state, "definitions-panel");
        table.follow(
                this::showTable, panel, analysis.findings, analysis.valid, analysis.checked, state.scope, state.opened);
        table.canvas().onPick((row, column) -> pick(row));
        table.setTop(toolbar(document));

        SplitPane split = new SplitPane(editor, table);
        split.setOrientation(Orientation.VERTICAL);
        split.setDividerPositions(0.6);
        root.setCenter(split);
        root.getStylesheets()
                .add(requireNonNull(DefinitionsPage.class.getResource("definitions.css"))
                        .toString());
    }

    private Node toolbar(Document document) {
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

    private String standing(Document document) {
        if (!analysis.valid.get()) {
            return "Errors: the views show the last valid version";
        }
        if (document.file.get() == null) {
            return document.edited.get() ? "Unsaved edits to a copy" : "Edits go to a copy";
        }
        return document.edited.get() ? "Unsaved edits" : "Saved";
    }

    private void showTable() {
        if (panel.get() == Panel.PROBLEMS) {
            table.show(
                    LintTable.of(state.catalogue.get().label(), analysis.findings.get()),
                    analysis.checked.get() ? "No problems." : "Checking…");
        } else {
            table.show(
                    DiffTable.of(state.opened.get().catalogue(), state.scope.get()),
                    analysis.valid.get()
                            ? "No change in meaning for the shown targets."
                            : "Fix the errors to see the changes.");
        }
    }

    private void pick(Row row) {
        if (panel.get() == Panel.PROBLEMS) {
            int column = table.canvas().table().columns().stream()
                    .map(Column::title)
                    .toList()
                    .indexOf("Line");
            analysis.findings.get().stream()
                    .filter(finding -> row.cells().get(column).exact().equals(Integer.toString(finding.line())))
                    .findFirst()
                    .ifPresent(finding -> editor.goTo(finding.span().start()));
        } else if (!row.subject().isEmpty()) {
            state.select(row.subject());
        }
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public Exportable export() {
        return table.export();
    }
}
