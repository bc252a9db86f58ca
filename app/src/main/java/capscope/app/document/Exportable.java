package capscope.app.document;

import capscope.data.io.AtomicFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A whole result, ready to be written. It holds no live state, so any thread may write it. */
public interface Exportable {
    String title();

    /** The first is the default for a terminal. */
    List<Format> formats();

    void write(Format format, PictureStyle style, OutputStream out) throws IOException;

    /** Null for a picture that is no table. */
    default @Nullable Table asTable() {
        return null;
    }

    /** Whether its picture is a slide already, so that its table is not offered as slides. */
    default boolean isOneSlide() {
        return false;
    }

    default void save(Format format, PictureStyle style, Path file) {
        AtomicFiles.write(file, out -> write(format, style, out));
    }
}
