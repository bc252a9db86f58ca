package capscope.data.io;

import capscope.graph.text.SourceText;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Reads lines, keeping no more than a set length of each, so that one endless line cannot fill the memory. */
public final class LineReader {
    private final Reader reader;
    private final int longest;
    private final char[] buffer = new char[1 << 16];
    private final StringBuilder line = new StringBuilder();
    private int at;
    private int filled;
    private boolean afterReturn;

    public LineReader(Reader reader, int longest) {
        this.reader = reader;
        this.longest = longest;
    }

    /** Whether the next line is likely to come without waiting. */
    public boolean ready() {
        return at + 1 < filled;
    }

    /** Null at the end. */
    public @Nullable String next() throws IOException {
        line.setLength(0);
        while (at < filled || fill()) {
            at += afterReturn && buffer[at] == '\n' ? 1 : 0;
            afterReturn = false;
            int start = at;
            while (at < filled && !SourceText.isLineEnd(buffer[at])) {
                at++;
            }
            line.append(buffer, start, Math.min(at - start, longest - line.length()));
            if (at < filled) {
                afterReturn = buffer[at++] == '\r';
                return line.toString();
            }
        }
        return line.isEmpty() ? null : line.toString();
    }

    private boolean fill() throws IOException {
        at = 0;
        filled = reader.read(buffer);
        return filled > 0;
    }
}
