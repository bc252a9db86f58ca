package capscope.app.document;

import capscope.app.drawing.Box;
import capscope.app.drawing.Face;
import capscope.app.drawing.Ruler;
import capscope.graph.text.Prose;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Breaks the cells of a column into lines, alike in the window and in a picture.
 *
 * @param whole whether nothing may be cut off; otherwise a cell's details share one line
 */
public record CellText(Ruler ruler, Column column, double width, boolean whole) {
    public static final double LINE = 16;
    public static final double PADDING = 11;
    public static final double ROW_PADDING = 14;
    private static final int HEADLINE_LINES = 3;

    public record Part(String text, Face face, boolean faint) {}

    public List<Part> lines(Cell cell) {
        if (cell.tone() == Tone.HEADING) {
            // It runs on over the empty cells beside it.
            return List.of(new Part(cell.headline(), Face.STRONG, false));
        }
        if (!cell.bars().isEmpty()) {
            // Blank lines keep the room for them.
            return Collections.nCopies(cell.bars().size(), new Part("", Face.SMALL, false));
        }
        List<Part> lines = new ArrayList<>();
        headline(cell).forEach(part -> add(lines, new Part(part, face(cell), cell.tone() == Tone.MUTED), ""));
        int shown = wraps() ? cell.details().size() : Math.min(1, cell.details().size());
        for (String detail : cell.details().subList(0, shown)) {
            add(
                    lines,
                    new Part(detail, Face.SMALL, false),
                    shown < cell.details().size() ? " +" + (cell.details().size() - shown) : "");
        }
        if (!cell.note().isEmpty()) {
            add(lines, new Part(cell.note(), Face.SMALL, true), "");
        }
        return lines;
    }

    /** Where a cell's bar lies in it. */
    public static Box bar(int index, double width) {
        return new Box(3, 5 + index * (LINE + 2), width - 6, LINE);
    }

    /** The width that a column's title and some of its cells would like. */
    public static double naturalWidth(Ruler ruler, Table table, int column, int rows, double widest) {
        double width = Math.min(180, ruler.width(table.columns().get(column).title(), Face.STRONG));
        for (Row row : table.rows().subList(0, Math.min(rows, table.rows().size()))) {
            width = Math.max(width, naturalWidth(ruler, row.cells().get(column)));
        }
        return Math.ceil(Math.min(width, widest)) + 2 * PADDING + 2;
    }

    public static double naturalWidth(Ruler ruler, Cell cell) {
        double width = Math.max(
                ruler.width(cell.tone().mark(cell.headline()), face(cell)),
                Math.min(200, ruler.width(cell.note(), Face.SMALL)));
        for (String detail : cell.bars().isEmpty() ? cell.details() : cell.lines()) {
            width = Math.max(width, ruler.width(detail, Face.SMALL));
        }
        return width;
    }

    /** A card's verdict breaks between its words, since its end is often the answer: "from Slang v2026.4". */
    private List<String> headline(Cell cell) {
        String text = cell.tone().mark(cell.headline());
        if (wraps() || cell.headline().indexOf(' ') < 0 || column.style() != Column.Style.CARD) {
            return List.of(text);
        }
        List<String> parts = ruler.wrap(Prose.oneLine(text), face(cell), room());
        return parts.size() <= HEADLINE_LINES ? parts : List.of(text);
    }

    private void add(List<Part> lines, Part line, String suffix) {
        String text = Prose.oneLine(line.text());
        List<String> parts = wraps()
                ? ruler.wrap(text, line.face(), room())
                : List.of(ruler.shorten(text, line.face(), room() - ruler.width(suffix, line.face())) + suffix);
        parts.forEach(part -> lines.add(new Part(part, line.face(), line.faint())));
    }

    private static Face face(Cell cell) {
        return cell.tone() == Tone.PLAIN || cell.tone() == Tone.MUTED ? Face.BODY : Face.STRONG;
    }

    private boolean wraps() {
        return whole || column.style() == Column.Style.PROSE;
    }

    double room() {
        return width - 2 * PADDING;
    }
}
