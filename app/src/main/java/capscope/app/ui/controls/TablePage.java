package capscope.app.ui.controls;

import capscope.app.document.Exportable;
import capscope.app.document.RowSearch;
import capscope.app.document.Table;
import capscope.app.drawing.Caption;
import capscope.app.ui.state.AppState;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.beans.Observable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;

/** A page that is a toolbar above a table, with the table's legend below. It exports what it shows. */
public class TablePage implements Page {
    public final TableGrid grid;

    /** For the toolbar. It keeps the rows that mention its text. */
    public final TextField filter;

    private final BorderPane root = new BorderPane();
    private final Label legend = Layouts.label("", "legend", "muted", "small");
    private Runnable bringUpToDate = () -> {};

    public TablePage(AppState state, String id) {
        grid = new TableGrid(state, id);
        filter = Layouts.field(id + "-filter", "Filter rows");
        filter.setPrefWidth(130);
        root.setCenter(grid);
        root.setBottom(legend);
        root.setMinSize(0, 0);
        Hints.install(legend, legend::getText);
        legend.managedProperty().bind(legend.textProperty().isNotEmpty());
    }

    /** The table is made again when a cause changes, and not for the filter. */
    public final void follow(Node toolbar, Supplier<Table> table, Supplier<String> whenEmpty, Observable... causes) {
        root.setTop(toolbar);
        ObjectProperty<RowSearch> rows = new SimpleObjectProperty<>();
        Refresh making = Refresh.of(root, () -> rows.set(new RowSearch(table.get())), causes);
        Refresh showing = Refresh.of(
                root,
                () -> {
                    Table shown = rows.get().mentioning(filter.getText());
                    grid.show(shown, whenEmpty.get());
                    legend.setText(shown.caption().legend().stream()
                            .map(Caption.Key::meaning)
                            .collect(Collectors.joining("      ")));
                },
                rows,
                filter.textProperty());
        bringUpToDate = () -> {
            making.runIfDue();
            showing.runIfDue();
        };
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public @Nullable Exportable export() {
        return table();
    }

    /** As it is shown. */
    protected final Table table() {
        bringUpToDate.run();
        return grid.table();
    }
}
