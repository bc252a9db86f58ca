package capscope.app.ui.controls;

import capscope.app.document.Cell;
import capscope.app.document.CellText;
import capscope.app.document.Column;
import capscope.app.document.Row;
import capscope.app.document.Spreadsheet;
import capscope.app.document.Table;
import capscope.app.drawing.Caption;
import capscope.app.drawing.Face;
import capscope.app.drawing.Hue;
import capscope.app.ui.state.AppState;
import capscope.graph.text.Prose;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TablePosition;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.TextFlow;
import org.controlsfx.control.PopOver;
import org.jspecify.annotations.Nullable;

/** Shows a {@link Table}. Columns resize, move and sort, and a range of cells copies into a spreadsheet. */
public final class TableGrid extends TableView<Row> {
    private static final double SCROLL_BAR = 14;
    private static final double HEADING_MARGINS = 15;
    private static final int HEADING_LINES = 3;

    private final AppState state;
    private final Label whenEmpty = Layouts.label("", "muted");
    private Table unsorted = new Table(new Caption("", "", "", List.of()), List.of(), List.of());
    private Table table = unsorted;
    private double[] fitted = {};
    private ObjIntConsumer<Row> pick;
    private boolean following;

    public TableGrid(AppState state, String id) {
        this.state = state;
        pick = (row, column) -> state.navigation.select(row.subject());
        setId(id);
        setMinSize(0, 0);
        whenEmpty.setWrapText(true);
        setPlaceholder(whenEmpty);
        getSelectionModel().setCellSelectionEnabled(true);
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        // The theme's rules for odd and empty rows would restyle, and so redraw, each row that scrolls into view.
        setRowFactory(unused -> {
            TableRow<Row> row = new TableRow<>();
            row.getStyleClass().setAll("grid-row");
            row.opacityProperty().bind(row.emptyProperty().map(empty -> empty ? 0 : 1));
            return row;
        });
        setSortPolicy(unused -> sortRows());
        getFocusModel().focusedCellProperty().addListener(unused -> pickFocused());
        addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
            if (event.getButton() == MouseButton.PRIMARY
                    && cellAround(event.getPickResult().getIntersectedNode()) != null) {
                pickFocused();
                if (event.getClickCount() == 2) {
                    showWhole();
                }
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
        Menus.onContext(this, this::menu);
        widthProperty().addListener((unused, before, now) -> fitColumns());
        state.palette.addListener((unused, before, now) -> refresh());
        Refresh.of(this, this::followSelection, state.navigation.selection());
    }

    public void show(Table shown, String messageWhenEmpty) {
        Table before = unsorted;
        unsorted = shown;
        whenEmpty.setText(messageWhenEmpty);
        setAccessibleText(shown.title() + ", " + Prose.count(shown.rows().size(), "row"));
        if (!shown.columns().equals(before.columns())) {
            following = true;
            getItems().clear();
            getColumns()
                    .setAll(IntStream.range(0, shown.columns().size())
                            .mapToObj(this::column)
                            .toList());
            following = false;
            fitted = new double[0];
        }
        fitColumns();
        sortRows();
        if (!shown.title().equals(before.title())) {
            scrollTo(0);
        }
    }

    /** As shown, in the order that the user has sorted it. */
    public Table table() {
        return table;
    }

    /** What happens when a cell of a row with a subject is picked; by default the subject is selected. */
    public void onPick(ObjIntConsumer<Row> action) {
        pick = action;
    }

    /** A column's place in the table, wherever the user has moved it. */
    static int indexOf(TableColumn<?, ?> column) {
        return (Integer) column.getUserData();
    }

    private TableColumn<Row, Cell> column(int index) {
        Column column = unsorted.columns().get(index);
        TableColumn<Row, Cell> view = new TableColumn<>(Prose.oneLine(column.title()));
        view.setUserData(index);
        view.getStyleClass().addAll(column.hue().styleClass(), column.hue() == Hue.NEUTRAL ? "plain" : "inked");
        view.setCellValueFactory(
                row -> new ReadOnlyObjectWrapper<>(row.getValue().cells().get(index)));
        view.setCellFactory(unused -> new GridCell(column, state.palette));
        return view;
    }

    /** A column that the user has resized keeps its width. */
    private void fitColumns() {
        double[] widths = ColumnWidths.of(unsorted, getWidth() - SCROLL_BAR);
        for (TableColumn<Row, ?> column : getColumns()) {
            int index = indexOf(column);
            if (index >= fitted.length || column.getWidth() == fitted[index]) {
                column.setPrefWidth(widths[index]);
            }
        }
        fitted = widths;
        fitHeadings();
    }

    /** Devices' names often differ only near their ends, so a heading wraps. */
    private void fitHeadings() {
        int most = 1;
        for (TableColumn<Row, ?> column : getColumns()) {
            List<String> lines =
                    Fonts.RULER.wrap(titleOf(column), Face.STRONG, column.getPrefWidth() - HEADING_MARGINS);
            column.setText(
                    lines.size() <= HEADING_LINES
                            ? String.join("\n", lines)
                            : String.join("\n", lines.subList(0, HEADING_LINES - 1)) + "\n"
                                    + String.join(" ", lines.subList(HEADING_LINES - 1, lines.size())));
            most = Math.max(most, Math.min(HEADING_LINES, lines.size()));
        }
        for (TableColumn<Row, ?> column : getColumns()) {
            column.setStyle(most == 1 ? "" : "-fx-size: " + (most + 1) * CellText.LINE);
        }
    }

    private String titleOf(TableColumn<Row, ?> column) {
        return Prose.oneLine(unsorted.columns().get(indexOf(column)).title());
    }

    private boolean sortRows() {
        if (following) {
            return true;
        }
        TableColumn<Row, ?> by =
                getSortOrder().isEmpty() ? null : getSortOrder().get(0);
        table = by == null
                ? unsorted
                : unsorted.sorted(indexOf(by), by.getSortType() == TableColumn.SortType.DESCENDING);
        List<Row> rows = table.banded();
        if (rows.equals(getItems())) {
            return true;
        }
        TableColumn<Row, ?> column = focusedColumn();
        following = true;
        getSelectionModel().clearSelection();
        getItems().setAll(rows);
        following = false;
        selectSubject(column);
        return true;
    }

    private void followSelection() {
        Row focused = getFocusModel().getFocusedItem();
        if (!isFocused()
                && (focused == null
                        || !focused.subject()
                                .equals(state.navigation.selection().get().text()))) {
            selectSubject(null);
        }
    }

    /** Marks the first row that is about the window's selection. */
    private void selectSubject(@Nullable TableColumn<Row, ?> column) {
        String selected = state.navigation.selection().get().text();
        following = true;
        getSelectionModel().clearSelection();
        IntStream.range(0, getItems().size())
                .filter(row -> getItems().get(row).subject().equals(selected))
                .findFirst()
                .ifPresent(row -> getSelectionModel().select(row, column == null ? getVisibleLeafColumn(0) : column));
        following = false;
    }

    private @Nullable TableColumn<Row, ?> focusedColumn() {
        return getVisibleLeafColumn(getFocusModel().getFocusedCell().getColumn());
    }

    private void pickFocused() {
        Row row = getFocusModel().getFocusedItem();
        TableColumn<Row, ?> column = focusedColumn();
        if (!following
                && isFocused()
                && row != null
                && column != null
                && !row.subject().isEmpty()) {
            pick.accept(row, indexOf(column));
        }
    }

    private void onKey(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER) {
            showWhole();
            event.consume();
        } else if (event.getCode() == KeyCode.C && event.isShortcutDown() && !event.isShiftDown()) {
            copyRange();
            event.consume();
        }
    }

    private static @Nullable GridCell cellAround(@Nullable Node node) {
        return node == null || node instanceof GridCell ? (GridCell) node : cellAround(node.getParent());
    }

    /** A cell has room for only a part of a long answer. */
    private void showWhole() {
        lookupAll(".grid-cell").stream()
                .filter(node -> node.isFocused() && node.getParent().isVisible())
                .map(GridCell.class::cast)
                .filter(cell -> cell.getItem() != null)
                .findFirst()
                .ifPresent(cell -> {
                    TextFlow text = Layouts.paragraph(cell.getItem().description());
                    text.setId("whole-cell");
                    text.setPrefWidth(340);
                    text.setPadding(new Insets(10, 12, 10, 12));
                    PopOver whole = new PopOver(text);
                    whole.getRoot().getStylesheets().clear();
                    whole.setArrowSize(0);
                    whole.setDetachable(false);
                    whole.setAnimated(false);
                    whole.setArrowLocation(PopOver.ArrowLocation.TOP_CENTER);
                    whole.show(cell);
                });
    }

    /** The rows and columns that have a selected cell, with the others among them blank. */
    private void copyRange() {
        Map<Integer, Set<Integer>> picked = new TreeMap<>();
        Set<Integer> columns = new TreeSet<>();
        for (TablePosition<?, ?> cell : getSelectionModel().getSelectedCells()) {
            picked.computeIfAbsent(cell.getRow(), unused -> new HashSet<>()).add(cell.getColumn());
            columns.add(cell.getColumn());
        }
        String text = Spreadsheet.tabbed(picked.entrySet().stream()
                .map(row -> columns.stream()
                        .map(column -> row.getValue().contains(column)
                                ? getItems()
                                        .get(row.getKey())
                                        .cells()
                                        .get(indexOf(getVisibleLeafColumn(column)))
                                        .exact()
                                : "")));
        if (!text.isEmpty()) {
            Menus.copy(state, picked.size() == 1 ? text.replaceFirst("\r\n$", "") : text);
        }
    }

    private List<MenuItem> menu() {
        List<MenuItem> items = new ArrayList<>();
        Row row = getFocusModel().getFocusedItem();
        TableColumn<Row, ?> column = focusedColumn();
        if (row != null && column != null) {
            if (state.sets.formula(row.subject()) != null || state.sets.pins.contains(row.subject())) {
                items.addAll(Menus.forName(state, row.subject()));
                items.add(new SeparatorMenuItem());
            }
            items.add(Menus.item("Sort by " + titleOf(column), () -> {
                boolean ascending =
                        getSortOrder().contains(column) && column.getSortType() == TableColumn.SortType.ASCENDING;
                column.setSortType(ascending ? TableColumn.SortType.DESCENDING : TableColumn.SortType.ASCENDING);
                getSortOrder().setAll(List.of(column));
            }));
            items.add(Menus.item("Copy cells", this::copyRange));
        }
        items.add(Menus.item("Copy table", () -> Menus.copy(state, Spreadsheet.tabbed(table))));
        return items;
    }
}
