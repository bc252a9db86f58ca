package capscope.app.document;

import capscope.app.drawing.Caption;
import capscope.graph.text.Prose;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Writes a table as aligned text. */
final class TerminalTable {
    private static final int PROSE_WIDTH = 72;

    private TerminalTable() {}

    static void align(List<List<String>> rows, Appendable out) throws IOException {
        List<List<List<String>>> cells =
                rows.stream().map(row -> row.stream().map(List::of).toList()).toList();
        int[] widths = new int[rows.isEmpty() ? 0 : rows.get(0).size()];
        cells.forEach(row -> widen(widths, row));
        for (List<List<String>> row : cells) {
            writeRow(row, widths, out);
        }
    }

    /** Measures in one pass and writes in another, so that a large table is never held as text. */
    static void write(Table table, Appendable out) throws IOException {
        List<List<String>> header = table.columns().stream()
                .map(column -> List.of(
                        Prose.oneLine(column.title()), "-".repeat(column.title().length())))
                .toList();
        int[] widths = new int[table.columns().size()];
        widen(widths, header);
        List<Row> rows = table.banded();
        table.rows().forEach(row -> widen(widths, lines(table, row)));
        Caption caption = table.caption();
        String title = caption.title()
                + (caption.title().contains(caption.source()) ? "" : " · " + caption.source())
                + (caption.subtitle().isEmpty() ? "" : " · " + caption.subtitle());
        out.append(title.isEmpty() ? "" : Prose.oneLine(title) + "\n\n");
        writeRow(header, widths, out);
        for (Row row : rows) {
            Cell first = row.cells().get(0);
            if (first.tone() == Tone.HEADING) {
                out.append("\n== ").append(Prose.oneLine(first.headline())).append(" ==\n");
            } else {
                writeRow(lines(table, row), widths, out);
            }
        }
    }

    private static List<List<String>> lines(Table table, Row row) {
        List<List<String>> cells = new ArrayList<>();
        for (int column = 0; column < row.cells().size(); column++) {
            cells.add(lines(row.cells().get(column), table.columns().get(column)));
        }
        return cells;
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

    private static void widen(int[] widths, List<List<String>> row) {
        for (int column = 0; column < widths.length; column++) {
            for (String line : row.get(column)) {
                widths[column] = Math.max(widths[column], line.length());
            }
        }
    }

    private static void writeRow(List<List<String>> row, int[] widths, Appendable out) throws IOException {
        boolean more = true;
        for (int line = 0; more; line++) {
            StringBuilder text = new StringBuilder();
            more = false;
            for (int column = 0; column < widths.length; column++) {
                List<String> lines = row.get(column);
                String part = line < lines.size() ? lines.get(line) : "";
                text.append(part).append(" ".repeat(widths[column] == 0 ? 0 : widths[column] - part.length() + 2));
                more |= line + 1 < lines.size();
            }
            out.append(text.toString().stripTrailing()).append('\n');
        }
    }
}
