package capscope.data.logs;

import capscope.graph.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A message's text with {@code {fields}}, matched without white space. A field after a quote runs to the next quote.
 *
 * @param before the quoted field that the text starts with, or ""
 * @param literals the texts around the other fields
 */
record Wording(String before, List<String> literals, List<String> fields) {
    static final int LONGEST_FIELD = 4000;
    private static final int LONGEST_NAME = 200;

    static Wording of(String template) {
        List<String> literals = new ArrayList<>();
        List<String> fields = new ArrayList<>();
        for (String part : template.replace(" ", "").split("[{}]", -1)) {
            (literals.size() == fields.size() ? literals : fields).add(part);
        }
        String before = "";
        if (literals.get(0).equals("'")) {
            literals.remove(0);
            before = fields.remove(0);
        }
        return new Wording(before, List.copyOf(literals), List.copyOf(fields));
    }

    /** The fields, or null unless the first literal is at this position and the rest follows. */
    @Nullable
    Map<String, String> match(String text, int start) {
        if (!text.startsWith(literals.get(0), start)) {
            return null;
        }
        Map<String, String> values = new HashMap<>();
        int at = start + literals.get(0).length();
        for (int i = 0; i < fields.size(); i++) {
            String next = literals.get(i + 1);
            int end = endOfField(
                    text, at, next, literals.get(i).charAt(literals.get(i).length() - 1));
            if (end < 0) {
                return null;
            }
            values.put(fields.get(i), text.substring(at, end));
            at = end + next.length();
        }
        if (!before.isEmpty()) {
            int open = start - 1;
            while (open >= 0 && start - open < LONGEST_NAME && text.charAt(open) != '\'') {
                open--;
            }
            if (open < 0 || text.charAt(open) != '\'') {
                return null;
            }
            values.put(before, text.substring(open + 1, start));
        }
        return values;
    }

    private static int endOfField(String text, int from, String next, char opener) {
        boolean free = opener == '\'' || opener == '(';
        int limit = Math.min(text.length(), from + (free ? LONGEST_FIELD : LONGEST_NAME));
        char first = next.charAt(0);
        for (int at = from; at < limit; at++) {
            char c = text.charAt(at);
            if (c == first && text.startsWith(next, at)) {
                return at;
            }
            if (c == '\'' || !(free || Names.isNamePart(c) || c == '.' || c == ':')) {
                break;
            }
        }
        return -1;
    }
}
