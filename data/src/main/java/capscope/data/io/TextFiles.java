package capscope.data.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import capscope.graph.text.InputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/** The one place where bytes become text. */
public final class TextFiles {
    private static final int MEGABYTE = 1 << 20;

    private TextFiles() {}

    /** Decodes UTF-8, or the encoding that a byte-order mark names. */
    public static Reader reader(InputStream bytes) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(TextForm.MARKS.toArray(new ByteOrderMark[0]))
                .get();
        return new InputStreamReader(marked, marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : UTF_8);
    }

    public static String decode(byte[] bytes) {
        try {
            return IOUtils.toString(reader(new ByteArrayInputStream(bytes)));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    public static String read(Path file, int limitMegabytes) {
        try (InputStream bytes = open(file)) {
            return read(bytes, file.toString(), limitMegabytes);
        } catch (IOException failure) {
            throw FileErrors.cannot("read", file, failure);
        }
    }

    /** Reads a stream to its end, and refuses one that is longer than the limit. */
    public static String read(InputStream bytes, String name, int limitMegabytes) throws IOException {
        return decode(bytes(bytes, name, limitMegabytes));
    }

    /** The same, for a reader that decodes as it goes. */
    public static byte[] bytes(InputStream stream, String name, int limitMegabytes) throws IOException {
        byte[] bytes = stream.readNBytes(limitMegabytes * MEGABYTE + 1);
        if (bytes.length > limitMegabytes * MEGABYTE) {
            throw new InputException(name + " is larger than the limit of " + limitMegabytes + " MB");
        }
        return bytes;
    }

    public static InputStream open(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException("it is a folder");
        }
        Reads.note(file);
        return Files.newInputStream(file);
    }

    /** A text that ships with CapScope, beside the given class. */
    public static String resource(Class<?> owner, String name) {
        try (InputStream bytes = requireNonNull(owner.getResourceAsStream(name), name)) {
            return new String(bytes.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
