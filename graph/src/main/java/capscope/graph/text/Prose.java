package capscope.graph.text;

import java.util.Collection;
import java.util.List;
import java.util.Locale;

/** Lists and counts in plain English. */
public final class Prose {
    private Prose() {}

    public static String and(Collection<String> items) {
        return series(List.copyOf(items), " and ");
    }

    public static String or(Collection<String> items) {
        return series(List.copyOf(items), " or ");
    }

    /** The first {@code most} items, and how many more there are. */
    public static String some(List<String> items, int most) {
        return items.size() <= most
                ? and(items)
                : String.join(", ", items.subList(0, most)) + " and " + (items.size() - most) + " more";
    }

    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : noun.endsWith("s") ? "es" : "s");
    }

    /** The text with line ends and tabs as spaces, and without characters that would steer a terminal. */
    public static String oneLine(String text) {
        char[] safe = null;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isISOControl(c) || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069)) {
                safe = safe == null ? text.toCharArray() : safe;
                safe[i] = Character.isWhitespace(c) ? ' ' : '\uFFFD';
            }
        }
        return safe == null ? text : new String(safe);
    }

    /** A character as an error message should show it. */
    public static String character(int codePoint) {
        return codePoint > ' ' && codePoint < 127
                ? "'" + (char) codePoint + "'"
                : String.format(Locale.ROOT, "character U+%04X", codePoint);
    }

    private static String series(List<String> items, String last) {
        int size = items.size();
        return size < 2
                ? String.join("", items)
                : String.join(", ", items.subList(0, size - 1)) + last + items.get(size - 1);
    }
}
