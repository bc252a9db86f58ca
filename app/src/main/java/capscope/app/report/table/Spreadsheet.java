package capscope.app.report.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes a table as RFC 4180 CSV, or with tabs for the clipboard. */
public final class Spreadsheet {
    /** CSV is printed to terminals too, which these would steer. */
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\t\\r\\n]]");

    private Spreadsheet() {}

    static void write(Table table, char separator, OutputStream out) throws IOException {
        CsvWriter csv = CsvWriter.builder().fieldSeparator(separator).build(new OutputStreamWriter(out, UTF_8));
        csv.writeRecord(record(table.headings().stream(), "Source"));
        for (Row row : table.rows()) {
            csv.writeRecord(record(
                    row.cells().stream().map(Cell::exact), table.caption().source()));
        }
        csv.flush();
    }

    /** The form that spreadsheets split into cells when it is pasted. */
    public static String tabbed(Table table) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            write(table, '\t', bytes);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toString(UTF_8);
    }

    private static List<String> record(Stream<String> fields, String last) {
        return Stream.concat(fields, Stream.of(last))
                .map(field -> inert(CONTROL.matcher(field).replaceAll("\uFFFD")))
                .toList();
    }

    /** A leading apostrophe keeps a spreadsheet from running the text as a formula. */
    private static String inert(String text) {
        String start = text.stripLeading();
        boolean formula = !start.isEmpty() && "=+-@＝＋－＠".indexOf(start.charAt(0)) >= 0;
        return formula || text.startsWith("\t") || text.startsWith("\r") ? "'" + text : text;
    }
}
