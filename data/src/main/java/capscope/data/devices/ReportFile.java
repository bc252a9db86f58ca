package capscope.data.devices;

import capscope.data.io.FileErrors;
import capscope.data.io.Reads;
import capscope.data.io.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOSupplier;

/** A report in a file or in a zip, which is read each time that it is asked for. */
record ReportFile(String name, Supplier<byte[]> bytes) {
    static final int LIMIT_MEGABYTES = 32;

    static ReportFile of(String name, IOSupplier<InputStream> open) {
        return new ReportFile(name, () -> {
            try (InputStream in = open.get()) {
                return TextFiles.bytes(in, name, LIMIT_MEGABYTES);
            } catch (IOException failure) {
                throw FileErrors.cannot("read", name, failure);
            }
        });
    }

    /** What cannot be read twice, such as a pipe, is read now and kept. */
    static ReportFile of(String name, Path file) {
        ReportFile streamed = of(name, () -> TextFiles.open(file));
        if (!Files.isRegularFile(file)) {
            byte[] read = streamed.bytes.get();
            return new ReportFile(name, () -> read);
        }
        return new ReportFile(name, () -> {
            try {
                Reads.note(file);
                // In one piece, a file is read twice as fast as from a stream.
                return Files.size(file) > LIMIT_MEGABYTES << 20 ? streamed.bytes.get() : Files.readAllBytes(file);
            } catch (IOException failure) {
                throw FileErrors.cannot("read", name, failure);
            }
        });
    }

    String text() {
        return TextFiles.decode(bytes.get());
    }
}
