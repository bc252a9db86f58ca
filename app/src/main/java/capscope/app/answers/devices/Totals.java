package capscope.app.answers.devices;

import capscope.app.document.Cell;
import capscope.app.document.Column;
import capscope.app.document.Row;
import capscope.app.document.Table;
import capscope.app.document.Tone;
import capscope.app.drawing.Hue;
import capscope.graph.text.Prose;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Adds to a table of devices how many rows each says yes to, and how many say yes to each row. CSV and JSON stay without them. */
public final class Totals {
    private static final int CAUSES_SHOWN = 2;

    private Totals() {}

    /** The devices are the columns from {@code first} on, and the rows that count are those with a subject. */
    public static Table addTo(Table table, int first, String noun) {
        int devices = table.columns().size() - first;
        List<Row> counted =
                table.rows().stream().filter(row -> !row.subject().isEmpty()).toList();
        List<Cell> sums = new ArrayList<>(Collections.nCopies(first, Cell.BLANK));
        sums.set(0, Cell.text("Of " + Prose.count(counted.size(), noun)));
        for (int device = first; device < first + devices; device++) {
            int column = device;
            List<Cell> cells =
                    counted.stream().map(row -> row.cells().get(column)).toList();
            sums.add(total(cells).withDetails(causes(cells)));
        }
        Row total = new Row("", sums, Hue.NEUTRAL, true);
        List<Row> rows = new ArrayList<>(table.rows());
        if (counted.size() > 1) {
            rows.add(rows.size() - counted.size(), total);
        }
        List<Column> columns = new ArrayList<>(table.columns());
        columns.addAll(first, devices > 1 ? List.of(Column.name("Devices")) : List.of());
        IdentityHashMap<Row, Row> origins = new IdentityHashMap<>();
        List<Row> shown = new ArrayList<>();
        for (Row row : rows) {
            List<Cell> cells = new ArrayList<>(row.cells());
            if (devices > 1) {
                Cell sum = total(cells.subList(first, cells.size()));
                cells.add(
                        first,
                        row.subject().isEmpty()
                                ? Cell.BLANK
                                : Cell.labelled(sum.headline(), sum.exact()).withNote(sum.note()));
            }
            shown.add(new Row(row.subject(), cells, row.hue(), row.held(), row.group()));
            origins.put(shown.get(shown.size() - 1), row);
        }
        return new Table(table.caption(), columns, shown)
                .inFilesAs(
                        table,
                        kept -> kept.stream()
                                .map(origins::get)
                                .filter(row -> !total.equals(row))
                                .toList());
    }

    private static Cell total(List<Cell> cells) {
        int yes = 0;
        int unknown = 0;
        for (Cell cell : cells) {
            yes += cell.tone() == Tone.GOOD ? 1 : 0;
            unknown += cell.tone() == Tone.UNKNOWN ? 1 : 0;
        }
        String words = yes + " of " + cells.size();
        String doubt = unknown == 0 ? "" : unknown + " unknown";
        return Cell.of(
                        yes == cells.size()
                                ? Tone.GOOD
                                : yes + unknown == cells.size() ? Tone.UNKNOWN : yes == 0 ? Tone.BAD : Tone.CAUTION,
                        words,
                        words + (unknown == 0 ? "" : "; " + doubt))
                .withNote(doubt);
    }

    /** What stops the most rows, with their number. */
    private static List<String> causes(List<Cell> cells) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        cells.stream()
                .filter(cell -> cell.tone() == Tone.BAD && !cell.details().isEmpty())
                .forEach(cell -> counts.merge(cell.details().get(0), 1, Integer::sum));
        return counts.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .limit(CAUSES_SHOWN)
                .map(each -> each.getKey() + " stops " + each.getValue())
                .toList();
    }
}
