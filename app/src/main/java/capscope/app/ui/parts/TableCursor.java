package capscope.app.ui.parts;

import capscope.app.report.table.Cell;
import capscope.app.report.table.Row;
import capscope.app.report.table.Spreadsheet;
import capscope.app.report.table.Table;
import capscope.app.report.table.Tone;
import capscope.app.ui.state.AppState;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** The current cell of a {@link TableCanvas}, and the mouse and keys that move it. Row -1 is the header. */
final class TableCursor {
    private static final int PAGE = 10;

    private final AppState state;
    private final TableCanvas view;
    private ObjIntConsumer<Row> pick;
    private int row;
    private int column;

    TableCursor(AppState state, TableCanvas view) {
        this.state = state;
        this.view = view;
        pick = (picked, unused) -> {
            if (!picked.subject().isEmpty()) {
                state.select(picked.subject());
            }
        };
        view.setOnMousePressed(this::onPress);
        view.setOnMouseMoved(event -> {
            Cell cell = cell(view.rowAt(event.getY()), view.columnAt(event.getX()));
            Hints.show(view, cell == null ? "" : describe(cell));
        });
        view.setOnKeyPressed(this::onKey);
        Menus.onContext(view, this::menu);
    }

    void onPick(ObjIntConsumer<Row> action) {
        pick = action;
    }

    int row() {
        return row;
    }

    int column() {
        return Math.min(column, view.table().columns().size() - 1);
    }

    /** The current row if it is about the selection or about nothing, or else the first that is about the selection. */
    int highlightedRow() {
        List<Row> rows = view.table().rows();
        String selected = state.selection().get().text();
        if (row >= 0 && row < rows.size() && rows.get(row).subject().equals(selected)) {
            return row;
        }
        return IntStream.range(0, rows.size())
                .filter(each -> rows.get(each).subject().equals(selected))
                .findFirst()
                .orElse(-1);
    }

    private void onPress(MouseEvent event) {
        int pressedRow = view.rowAt(event.getY());
        int pressedColumn = view.columnAt(event.getX());
        if (event.getTarget() instanceof Canvas
                && pressedRow < view.table().rows().size()
                && pressedColumn < view.table().columns().size()) {
            view.requestFocus();
            moveTo(pressedRow, pressedColumn);
            if (pressedRow < 0) {
                view.cycleSort(column);
            }
        }
    }

    private void onKey(KeyEvent event) {
        switch (event.getCode()) {
            case UP -> moveTo(row - 1, column);
            case DOWN -> moveTo(row + 1, column);
            case LEFT -> moveTo(row, column - 1);
            case RIGHT -> moveTo(row, column + 1);
            case PAGE_UP -> moveTo(Math.max(0, row - PAGE), column);
            case PAGE_DOWN -> moveTo(row + PAGE, column);
            case HOME -> moveTo(0, column);
            case END -> moveTo(Integer.MAX_VALUE, column);
            case ENTER, SPACE -> {
                moveTo(row, column);
                if (row < 0) {
                    view.cycleSort(column);
                }
            }
            default -> {
                Cell cell = cell(row, column);
                if (event.getCode() != KeyCode.C || !event.isShortcutDown() || event.isShiftDown() || cell == null) {
                    return;
                }
                Menus.copy(state, cell.exact());
            }
        }
        event.consume();
    }

    private void moveTo(int wantedRow, int wantedColumn) {
        Table table = view.table();
        row = Math.max(-1, Math.min(table.rows().size() - 1, wantedRow));
        column = Math.max(0, Math.min(table.columns().size() - 1, wantedColumn));
        view.reveal(row, column);
        Cell cell = cell(row, column);
        String heading = table.columns().get(column).title();
        view.setAccessibleText(
                cell == null
                        ? "Sort by " + heading
                        : table.rows().get(row).cells().get(0).headline() + ", " + heading + ": "
                                + (cell.tone() == Tone.MUTED ? describe(cell) : String.join(", ", cell.lines())));
        if (cell != null) {
            state.status.set(view.getAccessibleText());
            pick.accept(table.rows().get(row), column);
        }
    }

    private List<MenuItem> menu() {
        List<MenuItem> items = new ArrayList<>();
        Cell cell = cell(row, column);
        if (cell != null) {
            String subject = view.table().rows().get(row).subject();
            if (state.formula(subject) != null || state.pins.contains(subject)) {
                items.addAll(Menus.forName(state, subject));
                items.add(new SeparatorMenuItem());
            }
            items.add(Menus.item("Copy cell", () -> Menus.copy(state, cell.exact())));
        }
        items.add(Menus.item("Copy table", () -> Menus.copy(state, Spreadsheet.tabbed(view.table()))));
        return items;
    }

    private static String describe(Cell cell) {
        return cell.note().isEmpty() || cell.exact().contains(cell.note())
                ? cell.exact()
                : cell.exact() + "\n" + cell.note();
    }

    private @Nullable Cell cell(int atRow, int atColumn) {
        Table table = view.table();
        return atRow >= 0
                        && atRow < table.rows().size()
                        && atColumn < table.columns().size()
                ? table.rows().get(atRow).cells().get(atColumn)
                : null;
    }
}
