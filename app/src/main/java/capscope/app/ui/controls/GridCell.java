package capscope.app.ui.controls;

import static capscope.app.document.CellText.LINE;
import static capscope.app.document.CellText.PADDING;
import static capscope.app.document.CellText.ROW_PADDING;

import capscope.app.document.Bars;
import capscope.app.document.Cell;
import capscope.app.document.CellText;
import capscope.app.document.Column;
import capscope.app.document.Row;
import capscope.app.document.Tone;
import capscope.app.drawing.Box;
import capscope.app.drawing.Hue;
import capscope.app.drawing.Palette;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.TableCell;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** Shows a cell as its exported picture does. Its few shapes are reused, and take no part in styling. */
final class GridCell extends TableCell<Row, Cell> {
    private final Column column;
    private final ObservableValue<Palette> palette;
    private final Rectangle tint = new Rectangle();
    private final Pane shapes = new Pane(tint);
    private final List<Text> texts = new ArrayList<>();
    private final List<BarView> bars = new ArrayList<>();
    private List<CellText.Part> lines = List.of();
    private double linesWidth = -1;

    GridCell(Column column, ObservableValue<Palette> palette) {
        this.column = column;
        this.palette = palette;
        getStyleClass().setAll("grid-cell");
        tint.setManaged(false);

        tint.setArcHeight(10);
        setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        setGraphic(shapes);
        Hints.install(this, () -> getItem() == null ? "" : getItem().description());
    }

    @Override
    protected void updateItem(@Nullable Cell cell, boolean empty) {
        super.updateItem(cell, empty);
        linesWidth = -1;
        setAccessibleText(cell == null ? null : column.title() + ": " + cell.description());
        requestLayout();
    }

    private List<CellText.Part> lines() {
        double width = getTableColumn().getWidth();
        if (width != linesWidth) {
            linesWidth = width;
            lines = getItem() == null ? List.of() : new CellText(Fonts.RULER, column, width, false).lines(getItem());
        }
        return lines;
    }

    @Override
    protected double computePrefHeight(double width) {
        return Math.max(1, lines().size()) * LINE + ROW_PADDING;
    }

    /** JavaFX sets the property on the cell that it measures after a double click on a column's edge. */
    @Override
    protected double computePrefWidth(double height) {
        return getItem() == null || !getProperties().containsKey("deferToParentPrefWidth")
                ? getTableColumn().getWidth()
                : Math.min(420, CellText.naturalWidth(Fonts.RULER, getItem())) + 2 * PADDING;
    }

    @Override
    protected void layoutChildren() {
        Palette colours = palette.getValue();
        Hue hue = getItem() == null ? null : getItem().tone().hue(column.hue());
        Hue bar = getTableRow().getItem() == null || TableGrid.indexOf(getTableColumn()) != 0
                ? Hue.NEUTRAL
                : getTableRow().getItem().hue();
        boolean band = getItem() != null && getItem().tone() == Tone.HEADING;
        double inset = band ? 0 : 3;
        tint.setVisible(band || hue != null || bar != Hue.NEUTRAL);
        tint.setFill(CanvasSurface.colour(band ? colours.panel() : hue == null ? colours.ink(bar) : colours.tint(hue)));
        tint.setX(hue == null ? 0 : inset);
        tint.setY(inset);
        tint.setWidth(band ? getWidth() : hue == null ? 3 : getWidth() - 6);
        tint.setHeight(getHeight() - 2 * inset);
        tint.setArcWidth(band ? 0 : 10);
        // A band's words run on over the cells beside them.
        setClip(null);
        setViewOrder(band && !getItem().headline().isEmpty() ? -1 : 0);
        layOutBars(colours);
        layOutLines(colours);
    }

    private void layOutBars(Palette colours) {
        List<Bars.Bar> wanted = getItem() == null ? List.of() : getItem().bars();
        while (bars.size() < wanted.size()) {
            bars.add(new BarView());
            bars.get(bars.size() - 1).setManaged(false);
            shapes.getChildren().add(bars.get(bars.size() - 1));
        }
        for (int i = 0; i < bars.size(); i++) {
            bars.get(i).setVisible(i < wanted.size());
            if (i < wanted.size()) {
                Box box = CellText.bar(i, getWidth());
                bars.get(i).resizeRelocate(box.x(), box.y(), box.width(), box.height());
                bars.get(i).show(wanted.get(i), colours).layoutChildren();
            }
        }
    }

    private void layOutLines(Palette colours) {
        while (texts.size() < lines().size()) {
            // A subclass, so that the theme's rule for Text does not replace its colour.
            texts.add(new Text() {});
            texts.get(texts.size() - 1).setManaged(false);
            shapes.getChildren().add(texts.get(texts.size() - 1));
        }
        for (int line = 0; line < texts.size(); line++) {
            Text text = texts.get(line);
            text.setVisible(line < lines.size());
            if (line < lines.size()) {
                CellText.Part part = lines.get(line);
                text.setText(part.text());
                text.setFont(Fonts.of(part.face()));
                text.setFill(CanvasSurface.colour(part.faint() ? colours.muted() : colours.text()));
                text.setX(PADDING);
                text.setY(Math.rint(part.face().baseline(6.5 + LINE * (line + 0.5))));
            }
        }
    }
}
