package capscope.graph.scan;

import capscope.graph.text.SourceText;
import java.util.ArrayList;
import java.util.List;

/** Preprocessed text, and where each part of it comes from. */
final class Spliced {
    private record Piece(int start, SourceText source, int origin, boolean copied) {}

    private final StringBuilder text = new StringBuilder();
    private final List<Piece> pieces = new ArrayList<>();

    /** {@code lines} is the source's text, or one with the same offsets. */
    void copy(SourceText source, String lines, int from, int to) {
        if (from < to) {
            pieces.add(new Piece(text.length(), source, from, true));
            text.append(lines, from, to).append('\n');
        }
    }

    /** A macro's tokens stand where it is used. */
    void write(List<String> tokens, SourceText source, int origin) {
        pieces.add(new Piece(text.length(), source, origin, false));
        tokens.forEach(token -> text.append(token.equals("#") ? "" : token).append(' '));
    }

    int length() {
        return text.length();
    }

    String text() {
        return text.toString();
    }

    Place place(int offset) {
        int low = 0;
        for (int high = pieces.size() - 1; low < high; ) {
            int middle = (low + high + 1) >>> 1;
            if (pieces.get(middle).start <= offset) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        Piece piece = pieces.get(low);
        return new Place(
                piece.source.name(), piece.source.line(piece.origin + (piece.copied ? offset - piece.start : 0)));
    }
}
