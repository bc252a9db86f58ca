package capscope.app.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes a table as RFC 4180 CSV, or with tabs for the clipboard. */
public final class Spreadsheet {
    /** CSV is printed to terminals too, which these would steer. */
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\t\\r\\n]]");

    private Spreadsheet() {}

    static void write(Table table, OutputStream out) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        write(records(table), ',', text);
        text.flush();
    }

    private static Stream<Stream<String>> records(Table shown) {
        Table table = shown.sheetOf(shown.rows());
        return Stream.concat(
                Stream.of(Stream.concat(table.headings().stream(), Stream.of("Source"))),
                table.rows().stream()
                        .map(row -> Stream.concat(
                                row.cells().stream().map(Cell::exact),
                                Stream.of(table.caption().source()))));
    }

    /** The form that spreadsheets split into cells when it is pasted. */
    public static String tabbed(Table table) {
        return tabbed(records(table));
    }

    public static String tabbed(Stream<Stream<String>> records) {
        StringWriter text = new StringWriter();
        write(records, '\t', text);
        return text.toString();
    }

    private static void write(Stream<Stream<String>> records, char separator, Writer out) {
        CsvWriter csv =
                CsvWriter.builder().fieldSeparator(separator).bufferSize(0).build(out);
        records.forEach(fields ->
                csv.writeRecord(fields.map(field -> inert(CONTROL.matcher(field).replaceAll("\uFFFD")))
                        .toList()));
    }

    /** A leading apostrophe keeps a spreadsheet from running the text as a formula. */
    private static String inert(String text) {
        String start = text.stripLeading();
        boolean formula = !start.isEmpty() && "=+-@＝＋－＠".indexOf(start.charAt(0)) >= 0;
        return formula || text.startsWith("\t") || text.startsWith("\r") ? "'" + text : text;
    }
}
