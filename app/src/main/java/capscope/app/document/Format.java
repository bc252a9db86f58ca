package capscope.app.document;

import com.fasterxml.jackson.jr.ob.JSON;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The forms that a result can take outside the window. */
public enum Format {
    TABLE("txt"),
    CSV("csv"),
    JSON("json"),
    SARIF("sarif"),
    MARKDOWN("md"),
    PNG("png"),
    SVG("svg"),
    DOT("dot"),
    C("c");

    private final String extension;

    Format(String extension) {
        this.extension = extension;
    }

    public String extension() {
        return extension;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String label() {
        return this == TABLE ? "Text" : this == MARKDOWN ? "Markdown" : name();
    }

    public boolean isPicture() {
        return this == PNG || this == SVG;
    }

    /** The format that a file's extension names, or null. */
    public static @Nullable Format of(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        for (Format format : values()) {
            if (name.endsWith("." + format.extension) || name.endsWith("." + format.word())) {
                return format;
            }
        }
        return name.endsWith(".gv") ? DOT : name.endsWith(".jsonl") ? JSON : null;
    }
}
