package capscope.app.report.table;

import capscope.app.drawing.Caption;
import capscope.graph.text.Prose;
import java.util.ArrayList;
import java.util.List;

/** Writes a table as aligned text. */
public final class TerminalTable {
    private static final int PROSE_WIDTH = 72;

    private TerminalTable() {}

    public static String text(Table table, boolean framed) {
        List<List<List<String>>> rows = new ArrayList<>();
        if (framed) {
            List<List<String>> header = new ArrayList<>();
            for (Column column : table.columns()) {
                header.add(List.of(
                        Prose.oneLine(column.title()), "-".repeat(column.title().length())));
            }
            rows.add(header);
        }
        for (Row row : table.rows()) {
            List<List<String>> cells = new ArrayList<>();
            for (int column = 0; column < row.cells().size(); column++) {
                cells.add(lines(row.cells().get(column), table.columns().get(column)));
            }
            rows.add(cells);
        }
        Caption caption = table.caption();
        String title = caption.title() + " · " + caption.source()
                + (caption.subtitle().isEmpty() ? "" : " · " + caption.subtitle());
        return (framed ? Prose.oneLine(title) + "\n\n" : "")
                + aligned(rows, table.columns().size());
    }

    private static List<String> lines(Cell cell, Column column) {
        List<String> lines = new ArrayList<>();
        for (String line : cell.lines()) {
            String text = Prose.oneLine(lines.isEmpty() ? cell.tone().mark(line) : line);
            while (column.style() == Column.Style.PROSE
                    && text.length() > PROSE_WIDTH
                    && text.lastIndexOf(' ', PROSE_WIDTH) > 0) {
                int space = text.lastIndexOf(' ', PROSE_WIDTH);
                lines.add(text.substring(0, space));
                text = text.substring(space + 1);
            }
            lines.add(text);
        }
        return lines;
    }

    private static String aligned(List<List<List<String>>> rows, int columns) {
        int[] widths = new int[columns];
        for (List<List<String>> row : rows) {
            for (int column = 0; column < columns; column++) {
                for (String line : row.get(column)) {
                    widths[column] = Math.max(widths[column], line.length());
                }
            }
        }
        StringBuilder text = new StringBuilder();
        for (List<List<String>> row : rows) {
            boolean more = true;
            for (int line = 0; more; line++) {
                StringBuilder out = new StringBuilder();
                more = false;
                for (int column = 0; column < columns; column++) {
                    List<String> lines = row.get(column);
                    String part = line < lines.size() ? lines.get(line) : "";
                    out.append(part).append(" ".repeat(widths[column] == 0 ? 0 : widths[column] - part.length() + 2));
                    more |= line + 1 < lines.size();
                }
                text.append(out.toString().stripTrailing()).append('\n');
            }
        }
        return text.toString();
    }
}
