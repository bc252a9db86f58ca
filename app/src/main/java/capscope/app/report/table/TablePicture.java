package capscope.app.report.table;

import capscope.app.drawing.Box;
import capscope.app.drawing.Face;
import capscope.app.drawing.Hue;
import capscope.app.drawing.Palette;
import capscope.app.drawing.Picture;
import capscope.app.drawing.Surface;
import java.util.List;

/** Paints a table, whole for a file, or scrolled under its header and first column for the window. */
public record TablePicture(TableLayout layout) implements Picture {
    @Override
    public double width() {
        return layout.width();
    }

    @Override
    public double height() {
        return layout.height();
    }

    @Override
    public void paint(Surface surface, Palette palette, Box visible) {
        paintRows(surface, palette, visible, 0, -1);
        paintHeader(surface, palette, visible, 0);
    }

    /** Paints the part that a viewport shows at the surface's origin, with one row highlighted. */
    public void paintScrolled(Surface surface, Palette palette, Box viewport, int highlighted) {
        surface.translate(-viewport.x(), -viewport.y());
        surface.fill(viewport, 0, palette.background());
        paintRows(surface, palette, viewport, viewport.x(), highlighted);
        surface.translate(0, viewport.y());
        paintHeader(surface, palette, viewport, viewport.x());
        surface.translate(viewport.x(), 0);
    }

    private void paintRows(Surface surface, Palette palette, Box visible, double firstColumnX, int highlighted) {
        List<Row> rows = layout.table().rows();
        for (int row = Math.max(0, layout.rowAt(visible.y()));
                row <= Math.min(rows.size() - 1, layout.rowAt(visible.bottom()));
                row++) {
            Box first = layout.box(row, 0).moved(firstColumnX, 0);
            int background = row == highlighted ? palette.faded(palette.accent(), 0.1) : palette.background();
            if (row == highlighted) {
                surface.fill(new Box(0, first.y(), width(), first.height()), 0, background);
            }
            for (int column = Math.max(1, layout.columnAt(visible.x())); column <= lastColumn(visible); column++) {
                paintCell(surface, palette, row, column, layout.box(row, column));
            }
            if (firstColumnX > 0) {
                surface.fill(first, 0, background);
            }
            paintCell(surface, palette, row, 0, first);
            if (rows.get(row).hue() != Hue.NEUTRAL) {
                surface.fill(
                        new Box(first.x(), first.y(), 3, first.height()),
                        0,
                        palette.ink(rows.get(row).hue()));
            }
            surface.fill(new Box(0, first.bottom() - 1, width(), 1), 0, palette.faded(palette.border(), 0.5));
        }
    }

    private void paintCell(Surface surface, Palette palette, int row, int column, Box box) {
        Hue tint = layout.table()
                .rows()
                .get(row)
                .cells()
                .get(column)
                .tone()
                .hue(layout.table().columns().get(column).hue());
        if (tint != null) {
            surface.fill(new Box(box.x() + 3, box.y() + 3, box.width() - 6, box.height() - 7), 5, palette.tint(tint));
        }
        double centre = box.y() + 6.5 + TableLayout.LINE / 2;
        for (TableLayout.Line line : layout.lines(row, column)) {
            surface.text(
                    line.text(),
                    box.x() + TableLayout.PADDING,
                    line.face().baseline(centre),
                    line.face(),
                    line.faint() ? palette.muted() : palette.text());
            centre += TableLayout.LINE;
        }
    }

    private void paintHeader(Surface surface, Palette palette, Box visible, double firstColumnX) {
        for (int column = lastColumn(visible); column >= 0; column--) {
            Box box = layout.box(-1, column).moved(column == 0 ? firstColumnX : 0, 0);
            Hue hue = layout.table().columns().get(column).hue();
            surface.fill(box, 0, palette.background());
            List<String> lines = layout.heading(column);
            for (int line = 0; line < lines.size(); line++) {
                double centre = box.bottom() - 8 - (lines.size() - line - 0.5) * TableLayout.LINE;
                surface.text(
                        lines.get(line),
                        box.x() + TableLayout.PADDING,
                        Face.STRONG.baseline(centre),
                        Face.STRONG,
                        hue == Hue.NEUTRAL ? palette.text() : palette.ink(hue));
            }
        }
        surface.fill(new Box(0, layout.headerHeight() - 1, width(), 1), 0, palette.border());
    }

    private int lastColumn(Box visible) {
        return Math.min(layout.table().columns().size() - 1, layout.columnAt(visible.right()));
    }
}
