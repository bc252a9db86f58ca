package capscope.app.ui.parts;

import capscope.app.drawing.Box;
import capscope.app.drawing.Caption;
import capscope.app.drawing.Face;
import capscope.app.drawing.Palette;
import capscope.app.report.table.Column;
import capscope.app.report.table.Row;
import capscope.app.report.table.Table;
import capscope.app.report.table.TableLayout;
import capscope.app.report.table.TablePicture;
import capscope.app.ui.state.AppState;
import capscope.graph.text.Prose;
import java.util.List;
import java.util.function.ObjIntConsumer;
import javafx.beans.Observable;
import javafx.geometry.Orientation;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ScrollBar;
import javafx.scene.layout.Region;

/** Shows a table of any size under a fixed header and first column, painted as its exported picture is. */
public final class TableCanvas extends Region {
    private static final double BAR = 10;

    private final AppState state;
    private final Canvas canvas = new Canvas();
    private final CanvasSurface surface = new CanvasSurface(canvas.getGraphicsContext2D());
    private final ScrollBar down = new ScrollBar();
    private final ScrollBar across = new ScrollBar();
    private final TableCursor cursor;
    private Table unsorted = new Table(new Caption("", "", "", List.of()), List.of(Column.name("")), List.of());
    private TableLayout layout = TableLayout.fitted(unsorted, Fonts.RULER, 0);
    private String whenEmpty = "";
    private int sortColumn = -1;
    private boolean descending;
    private double fittedWidth = -1;

    public TableCanvas(AppState state, String id) {
        this.state = state;
        cursor = new TableCursor(state, this);
        setId(id);
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.TEXT);
        setAccessibleText("Table");
        setMinSize(0, 0);
        setPrefSize(400, 200);
        down.setOrientation(Orientation.VERTICAL);
        getChildren().addAll(canvas, down, across);
        for (Observable cause : List.<Observable>of(
                down.valueProperty(), across.valueProperty(), state.palette, focusedProperty(), state.selection())) {
            cause.addListener(unused -> requestLayout());
        }
        setOnScroll(event -> scrollTo(across.getValue() - event.getDeltaX(), down.getValue() - event.getDeltaY() * 2));
    }

    public void show(Table table, String messageWhenEmpty) {
        if (!isFocused()) {
            setAccessibleText(table.rows().isEmpty() ? messageWhenEmpty : "Table: " + table.title());
        }
        if (sortColumn >= table.columns().size()
                || (sortColumn >= 0
                        && !table.columns()
                                .get(sortColumn)
                                .equals(unsorted.columns().get(sortColumn)))) {
            sortColumn = -1;
        }
        if (!table.title().equals(unsorted.title())) {
            down.setValue(0);
        }
        unsorted = table;
        whenEmpty = messageWhenEmpty;
        arrange();
    }

    /** As shown, in the order that the user has sorted it. */
    public Table table() {
        return layout.table();
    }

    /** What happens when a cell is picked; by default its row's subject is selected. */
    public void onPick(ObjIntConsumer<Row> action) {
        cursor.onPick(action);
    }

    /** Where a cell is on the screen, after scrolling to it. Row -1 is the header. */
    public Point2D screenPoint(int row, int column) {
        reveal(row, column);
        Box box = shown(row, column);
        return localToScreen(box.centreX(), box.centreY());
    }

    /** Ascending, then descending, then as it came. */
    void cycleSort(int column) {
        boolean same = column == sortColumn;
        sortColumn = same && descending ? -1 : column;
        descending = same && !descending;
        arrange();
    }

    int rowAt(double y) {
        return y < layout.headerHeight() ? -1 : layout.rowAt(y + down.getValue());
    }

    int columnAt(double x) {
        return x < layout.box(-1, 0).width() ? 0 : layout.columnAt(x + across.getValue());
    }

    void reveal(int row, int column) {
        Box box = layout.box(row, column);
        double x = column == 0
                ? across.getValue()
                : Math.min(
                        Math.max(across.getValue(), box.right() - canvas.getWidth()),
                        box.x() - layout.box(-1, 0).width());
        scrollTo(
                x,
                row < 0
                        ? down.getValue()
                        : Math.min(
                                Math.max(down.getValue(), box.bottom() - canvas.getHeight()),
                                box.y() - layout.headerHeight()));
        requestLayout();
    }

    private void scrollTo(double x, double y) {
        across.setValue(Math.max(0, Math.min(across.getMax(), x)));
        down.setValue(Math.max(0, Math.min(down.getMax(), y)));
    }

    private Box shown(int row, int column) {
        return layout.box(row, column)
                .moved(column == 0 ? 0 : -Math.rint(across.getValue()), row < 0 ? 0 : -Math.rint(down.getValue()));
    }

    private void arrange() {
        fittedWidth = getWidth();
        layout = TableLayout.fitted(
                sortColumn < 0 ? unsorted : unsorted.sorted(sortColumn, descending), Fonts.RULER, fittedWidth - BAR);
        setAccessibleText(unsorted.title() + ", " + Prose.count(unsorted.rows().size(), "row"));
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        if (getWidth() != fittedWidth) {
            arrange();
        }
        canvas.setWidth(Math.max(0, getWidth() - BAR));
        canvas.setHeight(Math.max(0, getHeight() - (layout.width() > canvas.getWidth() ? BAR : 0)));
        place(down, layout.height(), canvas.getHeight(), new Box(canvas.getWidth(), 0, BAR, canvas.getHeight()));
        place(across, layout.width(), canvas.getWidth(), new Box(0, canvas.getHeight(), canvas.getWidth(), BAR));
        scrollTo(across.getValue(), down.getValue());
        paint();
    }

    private static void place(ScrollBar bar, double content, double room, Box box) {
        bar.setMax(Math.max(0, content - room));
        bar.setVisibleAmount(bar.getMax() * room / Math.max(1, content));
        bar.setUnitIncrement(40);
        bar.setBlockIncrement(room * 0.9);
        bar.setVisible(content > room);
        bar.resizeRelocate(box.x(), box.y(), box.width(), box.height());
    }

    private void paint() {
        Palette palette = state.palette.get();
        int highlighted = cursor.highlightedRow();
        // Clearing the whole canvas lets JavaFX drop the commands of frames that it has not drawn yet.
        canvas.getGraphicsContext2D().clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        new TablePicture(layout)
                .paintScrolled(
                        surface,
                        palette,
                        new Box(
                                Math.rint(across.getValue()),
                                Math.rint(down.getValue()),
                                canvas.getWidth(),
                                canvas.getHeight()),
                        highlighted);
        if (sortColumn >= 0) {
            Box header = shown(-1, sortColumn);
            surface.text(
                    descending ? "↓" : "↑",
                    header.right() - 14,
                    Face.STRONG.baseline(header.bottom() - 16),
                    Face.STRONG,
                    palette.muted());
        }
        if (isFocused() && cursor.row() < table().rows().size()) {
            Box box = shown(cursor.row(), cursor.column());
            if (cursor.row() < 0 || box.y() >= layout.headerHeight()) {
                surface.outline(box.grown(-2), 5, palette.accent(), 1.5);
            }
        }
        List<String> lines =
                table().rows().isEmpty() ? Fonts.RULER.wrap(whenEmpty, Face.BODY, canvas.getWidth() - 24) : List.of();
        for (int line = 0; line < lines.size(); line++) {
            surface.text(lines.get(line), 11, layout.headerHeight() + 28 + line * 18, Face.BODY, palette.muted());
        }
    }
}
