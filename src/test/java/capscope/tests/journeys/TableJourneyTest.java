package capscope.tests.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.app.document.Row;
import capscope.app.ui.controls.TableGrid;
import java.util.List;
import java.util.stream.Collectors;
import javafx.geometry.Bounds;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.TableColumn;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What every table can do, tried on the matrix. */
class TableJourneyTest extends Journey {
    private TableGrid grid;

    @BeforeEach
    void showTheMatrix() {
        enter("#calculator", "sm_6_5");
        showSlangsMatrix();
        settle();
        grid = lookup("#matrix").queryAs(TableGrid.class);
    }

    private Bounds onScreen(Node node) {
        return onUi(() -> node.localToScreen(node.getLayoutBounds()));
    }

    private Bounds heading(String title) {
        return onScreen(from(grid).lookup(title).query().getParent());
    }

    private void dragTo(double fromX, double toX, double y) {
        moveTo(fromX, y).press(MouseButton.PRIMARY).moveTo(toX, y).release(MouseButton.PRIMARY);
        settle();
    }

    private String copied() {
        push(KeyCode.CONTROL, KeyCode.C);
        return onUi(() -> Clipboard.getSystemClipboard().getString());
    }

    @Test
    void aResizedColumnKeepsItsWidthAndItsCellsFollow() {
        Bounds before = heading("HLSL");
        dragTo(before.getMaxX() - 1, before.getMaxX() + 59, before.getCenterY());
        enter("#matrix-filter", "atomic");

        assertThat(heading("HLSL").getWidth()).isEqualTo(before.getWidth() + 60);
        assertThat(onScreen(cell("#matrix", 1, 2)).getMinX())
                .isEqualTo(heading("GLSL").getMinX());
    }

    @Test
    void aRangeCopiesInTheOrderThatTheColumnsWereMovedTo() {
        dragTo(
                heading("SPIR-V").getCenterX(),
                heading("HLSL").getMinX() + 5,
                heading("HLSL").getCenterY());
        assertThat(onUi(grid::getColumns)).map(TableColumn::getText).startsWith("Feature", "SPIR-V", "HLSL");

        clickOn(cell("#matrix", 0, 1))
                .press(KeyCode.SHIFT)
                .clickOn(cell("#matrix", 1, 2))
                .release(KeyCode.SHIFT);
        List<Row> rows = onUi(grid::table).rows();
        assertThat(copied())
                .isEqualTo(rows.stream()
                        .limit(2)
                        .map(row -> row.cells().get(3).exact() + "\t"
                                + row.cells().get(1).exact() + "\r\n")
                        .collect(Collectors.joining()));
    }

    @Test
    void aHeadingSortsAndAHeldRowStaysFirst() {
        clickOn(from(grid).lookup("Feature").<Node>query());
        sleep(600);
        clickOn(from(grid).lookup("Feature").<Node>query());

        assertThat(rows("#matrix").get(0)).startsWith("sm_6_5");
        assertThat(rows("#matrix").get(1)).startsWith("w");
    }

    @Test
    void enterShowsAWholeCell() {
        clickOn(cell("#matrix", 0, 1)).type(KeyCode.ENTER);

        assertThat(text("#whole-cell")).isEqualTo("_sm_6_5");
    }

    @Test
    void aScreenReaderSeesATable() {
        assertThat(onUi(grid::getAccessibleRole)).isEqualTo(AccessibleRole.TABLE_VIEW);
        assertThat(onUi(() -> grid.queryAccessibleAttribute(AccessibleAttribute.COLUMN_COUNT)))
                .isEqualTo(7);
        Node cell = onUi(() -> (Node) grid.queryAccessibleAttribute(AccessibleAttribute.CELL_AT_ROW_COLUMN, 0, 1));
        assertThat(onUi(() -> cell.queryAccessibleAttribute(AccessibleAttribute.TEXT)))
                .isEqualTo("HLSL: _sm_6_5");
    }
}
