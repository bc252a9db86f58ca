package capscope.app.document;

import static capscope.app.document.CellText.LINE;
import static capscope.app.document.CellText.PADDING;
import static capscope.app.document.CellText.ROW_PADDING;

import capscope.app.drawing.Box;
import capscope.app.drawing.Face;
import capscope.app.drawing.Hue;
import capscope.app.drawing.Palette;
import capscope.app.drawing.Picture;
import capscope.app.drawing.Ruler;
import capscope.app.drawing.Surface;
import capscope.graph.text.Prose;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A whole table as a picture, with nothing cut off. */
final class TablePicture implements Picture {
    private static final double WIDEST = 420;

    private final List<Row> rows;
    private final List<CellText> columns;
    private final double[] tops;

    /** The columns stretch to fill {@code leastWidth}. */
    TablePicture(Table table, Ruler ruler, double leastWidth) {
        this(table.banded(), columns(table, ruler, leastWidth));
    }

    private TablePicture(List<Row> rows, List<CellText> columns) {
        this.rows = rows;
        this.columns = columns;
        tops = new double[rows.size() + 1];
        tops[0] = columns.stream()
                                .mapToInt(column -> heading(column).size())
                                .max()
                                .orElse(0)
                        * LINE
                + ROW_PADDING
                + 2;
        for (int row = 0; row < rows.size(); row++) {
            int lines = 1;
            for (int column = 0; column < columns.size(); column++) {
                lines = Math.max(
                        lines,
                        columns.get(column)
                                .lines(rows.get(row).cells().get(column))
                                .size());
            }
            tops[row + 1] = tops[row] + lines * LINE + ROW_PADDING;
        }
    }

    private static List<CellText> columns(Table table, Ruler ruler, double leastWidth) {
        double[] widths = IntStream.range(0, table.columns().size())
                .mapToDouble(column -> CellText.naturalWidth(
                        ruler, table, column, Integer.MAX_VALUE, leastWidth > 0 ? WIDEST / 2 : WIDEST))
                .toArray();
        double stretch = Math.max(1, leastWidth / Arrays.stream(widths).sum());
        return IntStream.range(0, widths.length)
                .mapToObj(column -> new CellText(ruler, table.columns().get(column), widths[column] * stretch, true))
                .toList();
    }

    /** Parts no higher than {@code height}, unless one row is. None ends with a band, and each repeats the band in force. */
    List<TablePicture> cut(double height) {
        List<TablePicture> parts = new ArrayList<>();
        Row band = null;
        for (int start = 0; start < rows.size() || parts.isEmpty(); ) {
            List<Row> part = new ArrayList<>(band == null || isBand(start) ? List.of() : List.of(band));
            double room = height - tops[0] - part.size() * (LINE + ROW_PADDING);
            int end = Math.min(rows.size(), start + (start < rows.size() && isBand(start) ? 2 : 1));
            while (end < rows.size()
                    && tops[Math.min(rows.size(), end + (isBand(end) ? 2 : 1))] - tops[start] <= room) {
                end++;
            }
            for (; start < end; start++) {
                band = isBand(start) ? rows.get(start) : band;
                part.add(rows.get(start));
            }
            parts.add(new TablePicture(part, columns));
        }
        return parts;
    }

    private boolean isBand(int row) {
        return rows.get(row).cells().get(0).tone() == Tone.HEADING;
    }

    private static List<String> heading(CellText column) {
        return column.ruler().wrap(Prose.oneLine(column.column().title()), Face.STRONG, column.room());
    }

    @Override
    public double width() {
        return columns.stream().mapToDouble(CellText::width).sum();
    }

    @Override
    public double height() {
        return tops[tops.length - 1];
    }

    @Override
    public void paint(Surface surface, Palette palette, Box visible) {
        for (int row = 0; row < rows.size() && tops[row] <= visible.bottom(); row++) {
            if (tops[row + 1] >= visible.y()) {
                if (isBand(row)) {
                    surface.fill(new Box(0, tops[row], width(), tops[row + 1] - tops[row]), 0, palette.panel());
                }
                paintRow(surface, palette, rows.get(row), tops[row], tops[row + 1] - tops[row]);
            }
        }
        double x = 0;
        for (CellText column : columns) {
            Hue hue = column.column().hue();
            List<String> lines = heading(column);
            for (int line = 0; line < lines.size(); line++) {
                surface.text(
                        lines.get(line),
                        x + PADDING,
                        Face.STRONG.baseline(tops[0] - 8 - (lines.size() - line - 0.5) * LINE),
                        Face.STRONG,
                        hue == Hue.NEUTRAL ? palette.text() : palette.ink(hue));
            }
            x += column.width();
        }
        surface.fill(new Box(0, tops[0] - 1, x, 1), 0, palette.border());
    }

    private void paintRow(Surface surface, Palette palette, Row row, double top, double height) {
        double x = 0;
        for (int index = 0; index < columns.size(); index++) {
            CellText column = columns.get(index);
            Cell cell = row.cells().get(index);
            Hue tint = cell.tone().hue(column.column().hue());
            if (tint != null) {
                surface.fill(new Box(x + 3, top + 3, column.width() - 6, height - 7), 5, palette.tint(tint));
            }
            for (int bar = 0; bar < cell.bars().size(); bar++) {
                cell.bars()
                        .get(bar)
                        .paintWithWords(
                                surface,
                                palette,
                                CellText.bar(bar, column.width()).moved(x, top),
                                column.ruler());
            }
            double centre = top + 6.5 + LINE / 2;
            for (CellText.Part line : column.lines(cell)) {
                surface.text(
                        line.text(),
                        x + PADDING,
                        line.face().baseline(centre),
                        line.face(),
                        line.faint() ? palette.muted() : palette.text());
                centre += LINE;
            }
            x += column.width();
        }
        if (row.hue() != Hue.NEUTRAL) {
            surface.fill(new Box(0, top, 3, height), 0, palette.ink(row.hue()));
        }
        surface.fill(new Box(0, top + height - 1, x, 1), 0, palette.faded(palette.border(), 0.5));
    }
}
