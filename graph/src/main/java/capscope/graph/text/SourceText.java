package capscope.graph.text;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A named text that can turn a position into a line, a column and an excerpt. */
public final class SourceText {
    private static final int EXCERPT_REACH = 70;

    private final String name;
    private final String text;
    private int @Nullable [] lineStarts;

    public SourceText(String name, String text) {
        this.name = name;
        this.text = text;
    }

    public String name() {
        return name;
    }

    public String text() {
        return text;
    }

    /** The line of an offset, counted from 1. */
    public int line(int offset) {
        int found = Arrays.binarySearch(lineStarts(), offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** The column of an offset, counted from 1. */
    public int column(int offset) {
        return text.codePointCount(lineStarts()[line(offset) - 1], offset) + 1;
    }

    /** {@code name:line:column: error: message}, the line, and a caret under the place. */
    public String describe(Problem problem) {
        int at = problem.span().start();
        return name + ":" + line(at) + ":" + column(at) + ": error: " + problem.message() + "\n"
                + excerpt(problem.span());
    }

    /** The line of a span, cut down if it is long, above a caret. */
    public String excerpt(Span span) {
        int from = Math.max(lineStarts()[line(span.start()) - 1], span.start() - EXCERPT_REACH);
        int to = span.start();
        while (to < text.length() && to < span.start() + EXCERPT_REACH && !isLineEnd(text.charAt(to))) {
            to++;
        }
        return "    " + text.substring(from, to).replaceAll("\\p{Cc}", " ") + "\n    "
                + " ".repeat(text.codePointCount(from, span.start())) + "^"
                + "~".repeat(Math.max(0, Math.min(span.end(), to) - span.start() - 1));
    }

    public static boolean isLineEnd(char c) {
        return c == '\n' || c == '\r';
    }

    private synchronized int[] lineStarts() {
        if (lineStarts == null) {
            int[] starts = new int[64];
            int count = 1;
            for (int i = 0; i < text.length(); i++) {
                char c = text.charAt(i);
                if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
                    starts = count == starts.length ? Arrays.copyOf(starts, count * 2) : starts;
                    starts[count++] = i + 1;
                }
            }
            lineStarts = Arrays.copyOf(starts, count);
        }
        return lineStarts;
    }
}
