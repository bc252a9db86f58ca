package capscope.data.logs;

import capscope.data.io.Progress;
import capscope.data.io.TextFiles;
import capscope.graph.explain.LogMessage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Finds the capability errors in a log of any length, holding only a small window of it. */
public final class LogReader {
    public static final int MOST_DISTINCT = 5000;

    private static final int PIECE = 1 << 17;

    /** Kept on both sides of the part being searched, so that no message is cut. */
    private static final int OVERLAP = 4 * Wording.LONGEST_FIELD;

    private static final List<String> SOURCE_ENDINGS =
            List.of(".capdef", ".slang", ".slangh", ".hlsl", ".hlsli", ".glsl", ".spv", ".json");

    private LogReader() {}

    /** The distinct messages with their counts, in the order in which they first appear. */
    public static List<LogMessage> read(Reader log, Progress progress) throws IOException {
        Squeezer squeezer = new Squeezer();
        Tally tally = new Tally();
        char[] piece = new char[PIECE];
        char[] window = new char[2 * PIECE + 2 * OVERLAP];
        int filled = 0;
        int searched = 0;
        long dropped = 0;
        for (int length = log.read(piece); length >= 0; length = log.read(piece)) {
            progress.reached(-1);
            int kept = squeezer.squeeze(piece, length);
            System.arraycopy(piece, 0, window, filled, kept);
            filled += kept;
            if (filled >= PIECE) {
                search(window, filled, searched, filled - OVERLAP, dropped, tally);
                System.arraycopy(window, filled - 2 * OVERLAP, window, 0, 2 * OVERLAP);
                dropped += filled - 2 * OVERLAP;
                filled = 2 * OVERLAP;
                searched = OVERLAP;
            }
        }
        search(window, filled, searched, filled, dropped, tally);
        return tally.messages();
    }

    /** Finds the wordings that start between two positions. */
    private static void search(char[] window, int filled, int from, int to, long offset, Tally tally) {
        String text = new String(window, 0, filled);
        int end = Math.min(filled, to + Wordings.KEY_LENGTH - 1);
        long key = 0;
        for (int at = from; at < end; at++) {
            key = Wordings.shifted(key, window[at]);
            Wordings.Entry[] entries = Wordings.startingWith(key);
            for (int i = 0; i < entries.length; i++) {
                int start = at + 1 - Wordings.KEY_LENGTH;
                Map<String, String> fields =
                        start < from ? null : entries[i].wording().match(text, start);
                if (fields != null) {
                    tally.found(entries[i], fields, offset + start);
                    break;
                }
            }
        }
    }

    /** Whether a file is named like a log, or has a capability error near its start and is not named like source. */
    public static boolean looksLikeLog(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        if (!Files.isRegularFile(file) || SOURCE_ENDINGS.stream().anyMatch(name::endsWith)) {
            return false;
        }
        if (name.endsWith(".log")) {
            return true;
        }
        try (InputStream bytes = TextFiles.open(file)) {
            return !read(TextFiles.reader(new ByteArrayInputStream(bytes.readNBytes(PIECE))), Progress.NONE)
                    .isEmpty();
        } catch (IOException unreadable) {
            // Whoever opens it as something else reports why it cannot be read.
            return false;
        }
    }
}
