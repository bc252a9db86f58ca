package capscope.app.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import capscope.app.drawing.BitmapSurface;
import capscope.app.drawing.Caption;
import capscope.app.drawing.PngWriter;
import capscope.app.drawing.Ruler;
import capscope.app.drawing.Sheet;
import capscope.graph.text.InputException;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A result as rows and columns, for the window and for every export.
 *
 * @param json gives the lines of JSON for any of its rows, so that a filter keeps their shape; without it, JSON is an
 *     array with an object for each row
 * @param sheet gives any of its rows in the form for a spreadsheet, if that is another
 */
public record Table(
        Caption caption,
        List<Column> columns,
        List<Row> rows,
        @Nullable Function<List<Row>, Stream<?>> json,
        @Nullable Function<List<Row>, Table> sheet)
        implements Block, Exportable {
    public Table(Caption caption, List<Column> columns, List<Row> rows) {
        this(caption, columns, rows, null, null);
    }

    /** The rows with a band above each group; with none if a sort has scattered the groups. */
    public List<Row> banded() {
        List<Row> banded = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        String group = "";
        for (Row row : rows) {
            if (!row.group().equals(group)) {
                group = row.group();
                if (!seen.add(group)) {
                    return rows;
                }
                List<Cell> band = new ArrayList<>(Collections.nCopies(columns.size(), Cell.of(Tone.HEADING, "", "")));
                band.set(0, Cell.of(Tone.HEADING, group, group));
                banded.add(new Row("", band));
            }
            banded.add(row);
        }
        return banded;
    }

    /** Some of its rows, in the form for a spreadsheet. */
    public Table sheetOf(List<Row> kept) {
        return sheet == null ? new Table(caption, columns, kept) : sheet.apply(kept);
    }

    public Table withSheet(Function<List<Row>, Table> form) {
        return new Table(caption, columns, rows, json, form);
    }

    /** With the JSON and the spreadsheet of another table. {@code theirs} gives its rows for some of these. */
    public Table inFilesAs(Table other, UnaryOperator<List<Row>> theirs) {
        return new Table(
                caption,
                columns,
                rows,
                kept -> other.jsonOf(theirs.apply(kept)),
                kept -> other.sheetOf(theirs.apply(kept)));
    }

    private Stream<?> jsonOf(List<Row> kept) {
        return json != null ? json.apply(kept) : Stream.of(rowsAsJson(kept));
    }

    public Table withCaption(Caption words) {
        return new Table(words, columns, rows, json, sheet);
    }

    /** With more columns at its end. Its own forms for JSON and for a spreadsheet get the longer rows. */
    public Table plus(List<Column> more, Function<Row, List<Cell>> cells) {
        return new Table(
                caption,
                Stream.concat(columns.stream(), more.stream()).toList(),
                rows.stream().map(row -> row.plus(cells.apply(row))).toList(),
                json,
                sheet);
    }

    /** A row for each item. {@code json} gives the lines of JSON for some of them. */
    public static <T> Table of(
            Caption caption,
            List<Column> columns,
            List<T> items,
            Function<T, Row> row,
            Function<Stream<T>, Stream<?>> json) {
        List<Row> rows = items.stream().map(row).toList();
        return new Table(
                caption,
                columns,
                rows,
                kept -> {
                    IdentityHashMap<Row, T> origins = new IdentityHashMap<>();
                    for (int i = 0; i < rows.size(); i++) {
                        origins.put(rows.get(i), items.get(i));
                    }
                    return json.apply(kept.stream().map(origins::get));
                },
                null);
    }

    /** For JSON whose lines are not about rows. */
    public Table withJson(Supplier<Stream<?>> lines) {
        return new Table(caption, columns, rows, unused -> lines.get(), sheet);
    }

    /** {@code filter} names the choice in the caption. */
    public Table keeping(Predicate<Row> wanted, String filter) {
        return new Table(
                caption.filteredBy(filter),
                columns,
                rows.stream().filter(wanted).toList(),
                json,
                sheet);
    }

    public Table sorted(int column, boolean descending) {
        record Keyed(Row row, String key) {}
        Comparator<Keyed> byKey = Comparator.comparing(Keyed::key);
        Comparator<Keyed> order = Comparator.<Keyed, Boolean>comparing(
                        keyed -> !keyed.row().held())
                .thenComparing(descending ? byKey.reversed() : byKey);
        return new Table(
                caption,
                columns,
                rows.stream()
                        .map(row -> new Keyed(row, row.cells().get(column).sortKey()))
                        .sorted(order)
                        .map(Keyed::row)
                        .toList(),
                json,
                sheet);
    }

    /** The column titles, made distinct from one another and from the "Source" that files add. */
    List<String> headings() {
        Set<String> taken = new HashSet<>(Set.of("Source"));
        List<String> headings = new ArrayList<>();
        for (Column column : columns) {
            String heading = column.title();
            for (int copy = 2; !taken.add(heading); copy++) {
                heading = column.title() + " (" + copy + ")";
            }
            headings.add(heading);
        }
        return headings;
    }

    @Override
    public String title() {
        return caption.title();
    }

    @Override
    public Table asTable() {
        return this;
    }

    @Override
    public List<Format> formats() {
        return List.of(Format.TABLE, Format.CSV, Format.PNG, Format.MARKDOWN, Format.JSON);
    }

    @Override
    public void write(Format format, PictureStyle style, OutputStream out) throws IOException {
        switch (format) {
            case TABLE -> TerminalText.write(List.of(this), out);
            case CSV -> Spreadsheet.write(this, out);
            case MARKDOWN -> out.write(MarkdownTable.text(this).getBytes(UTF_8));
            case JSON -> {
                for (Iterator<?> lines = jsonOf(rows).iterator(); lines.hasNext(); ) {
                    Json.line(lines.next(), out);
                }
            }
            case PNG -> {
                Ruler ruler = BitmapSurface.ruler();
                PngWriter.write(
                        new Sheet(new TablePicture(this, ruler, 0), caption, ruler),
                        style.palette(),
                        style.scale(),
                        out);
            }
            case SVG, DOT, C, SARIF -> throw new InputException("a table cannot be written as " + format);
        }
    }

    private Object rowsAsJson(List<Row> kept) {
        List<String> headings = headings();
        List<Object> objects = new ArrayList<>();
        for (Row row : kept) {
            Map<String, Object> object = new LinkedHashMap<>();
            for (int column = 0; column < headings.size(); column++) {
                object.put(headings.get(column), row.cells().get(column).json());
            }
            object.put("Source", caption.source());
            objects.add(object);
        }
        return objects;
    }
}
