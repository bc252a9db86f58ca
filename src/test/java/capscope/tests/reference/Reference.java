package capscope.tests.reference;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the reference data in place. Missing data fails a test; it never skips one. */
public final class Reference {
    private Reference() {}

    /** A file or folder under the system property {@code reference.dir}. */
    public static Path file(String relative) {
        String folder = System.getProperty("reference.dir");
        assertThat(folder).as("the system property reference.dir").isNotBlank();
        Path file = Path.of(folder).resolve(relative).normalize();
        assertThat(file).as("reference data").exists();
        return file;
    }

    /** The rows of a tab-separated table, each keyed by the header. There is at least one. */
    public static List<Map<String, String>> rows(String relative) {
        List<String> lines;
        try {
            lines = Files.readAllLines(file(relative));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        assertThat(lines.size()).as("lines of %s", relative).isGreaterThan(1);
        String[] header = lines.get(0).split("\t", -1);
        List<Map<String, String>> rows = new ArrayList<>();
        for (String line : lines.subList(1, lines.size())) {
            String[] fields = line.split("\t", -1);
            assertThat(fields).as("a row of %s", relative).hasSameSizeAs(header);
            Map<String, String> row = new LinkedHashMap<>();
            for (int i = 0; i < header.length; i++) {
                row.put(header[i], fields[i]);
            }
            rows.add(row);
        }
        return rows;
    }
}
