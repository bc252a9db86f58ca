package capscope.data.sources;

import capscope.data.io.Folders;
import capscope.data.io.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The source that the window showed last. */
public final class LastSource {
    private LastSource() {}

    /** As {@link SlangSource#text} gave it, or null if the user has never chosen one. */
    public static @Nullable String read() {
        return Files.exists(file()) ? TextFiles.read(file(), 1) : null;
    }

    public static void write(String source) {
        SlangFiles.write(file(), source.getBytes(java.nio.charset.StandardCharsets.UTF_8));
    }

    private static Path file() {
        return Folders.settings().resolve("last-source.txt");
    }
}
