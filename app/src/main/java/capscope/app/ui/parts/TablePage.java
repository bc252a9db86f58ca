package capscope.app.ui.parts;

import capscope.app.drawing.Caption;
import capscope.app.report.table.Table;
import capscope.app.ui.state.AppState;
import java.util.stream.Collectors;
import javafx.beans.Observable;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;

/** A page that is a toolbar above a table, with the table's legend below. It exports what it shows. */
public final class TablePage extends BorderPane implements Page {
    private final TableCanvas canvas;
    private final Label legend = Layouts.label("", "legend", "muted", "small");
    private Runnable bringUpToDate = () -> {};

    public TablePage(AppState state, String id) {
        canvas = new TableCanvas(state, id);
        setCenter(canvas);
        setBottom(legend);
        Hints.install(legend, legend::getText);
        legend.managedProperty().bind(legend.textProperty().isNotEmpty());
        setMinSize(0, 0);
    }

    public TableCanvas canvas() {
        return canvas;
    }

    public void follow(Runnable update, Observable... causes) {
        bringUpToDate = Refresh.of(this, update, causes)::runIfDue;
    }

    public void show(Table table, String whenEmpty) {
        canvas.show(table, whenEmpty);
        legend.setText(
                table.caption().legend().stream().map(Caption.Key::meaning).collect(Collectors.joining("      ")));
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public Table export() {
        bringUpToDate.run();
        return canvas.table();
    }
}
