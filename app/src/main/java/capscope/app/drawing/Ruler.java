package capscope.app.drawing;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Measures text. It asks the toolkit once for each character, so measuring a table costs only additions. Not thread-safe. */
public final class Ruler {
    /** A toolkit's measure of one character. */
    @FunctionalInterface
    public interface Gauge {
        double width(String character, Face face);
    }

    private static final String ELLIPSIS = "…";
    private static final int COMMON = 256;

    private final Gauge gauge;
    private final Map<Face, double[]> common = new EnumMap<>(Face.class);
    private final Map<String, Double> rare = new HashMap<>();

    public Ruler(Gauge gauge) {
        this.gauge = gauge;
    }

    public double width(String text, Face face) {
        double width = 0;
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            width += width(text.codePointAt(i), face);
        }
        return width;
    }

    private double width(int codePoint, Face face) {
        if (codePoint >= COMMON) {
            String character = Character.toString(codePoint);
            return rare.computeIfAbsent(face.name() + character, unused -> gauge.width(character, face));
        }
        double[] known = common.computeIfAbsent(face, unused -> new double[COMMON]);
        if (known[codePoint] == 0) {
            known[codePoint] = gauge.width(Character.toString(codePoint), face);
        }
        return known[codePoint];
    }

    /** The text, or as much of it as fits with an ellipsis. */
    public String shorten(String text, Face face, double room) {
        if (fitting(text, 0, face, room) == text.length()) {
            return text;
        }
        return text.substring(0, fitting(text, 0, face, room - width(ELLIPSIS, face))) + ELLIPSIS;
    }

    /** Breaks at spaces, or inside a word that is wider than the room. */
    public List<String> wrap(String text, Face face, double room) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        while (start < text.length()) {
            int end = Math.max(text.offsetByCodePoints(start, 1), fitting(text, start, face, room));
            int space = end < text.length() ? text.lastIndexOf(' ', end) : -1;
            if (space <= start && end < text.length()) {
                // A long name reads best when it is broken after an underscore or a colon.
                int joint = Math.max(text.lastIndexOf('_', end - 1), text.lastIndexOf(':', end - 1));
                end = joint > start + (end - start) / 2 ? joint + 1 : end;
            }
            lines.add(text.substring(start, space > start ? space : end));
            start = space > start ? space + 1 : end;
        }
        return lines;
    }

    private int fitting(String text, int start, Face face, double room) {
        double width = 0;
        for (int i = start; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            width += width(text.codePointAt(i), face);
            if (width > room + 0.01) {
                return i;
            }
        }
        return text.length();
    }
}
