package capscope.data.logs;

import capscope.graph.text.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A message's text with {@code {fields}}, matched without white space. A field after a quote runs to the next quote;
 * {@code features}, {@code needed} and {@code extensions} are lists of names; a field at the end is a number.
 * {@code what} is a few words, and the fields of {@link ToolWordings#SHAPES} have a pattern; these keep their spaces.
 */
final class Wording {
    static final int LONGEST_FIELD = 4000;
    private static final int LONGEST_NAME = 200;
    private static final int LONGEST_SHAPE = 600;
    private static final String WORDS = "what";
    private static final Pattern VERSION = Pattern.compile("\\d\\.\\d");
    private static final Map<String, NameList> LISTS =
            Map.of("features", NameList.FEATURES, "needed", NameList.CAPABILITIES, "extensions", NameList.EXTENSIONS);

    record Match(Map<String, String> fields, int start, int end) {
        String field(String name) {
            return fields.getOrDefault(name, "");
        }
    }

    /** The field that the text starts with, or "". */
    private final String before;
    /** The texts around the other fields. */
    private final String[] literals;

    private final char[][] sought;
    private final String[] fields;
    private final @Nullable NameList[] lists;

    Wording(String template) {
        List<String> texts = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (String part : template.replace(" ", "").split("[{}]", -1)) {
            (texts.size() == names.size() ? texts : names).add(part);
        }
        int leading = texts.get(0).equals("'") || texts.get(0).isEmpty() ? 1 : 0;
        before = leading == 0 ? "" : names.get(0);
        literals = texts.subList(leading, texts.size()).toArray(new String[0]);
        fields = names.subList(leading, names.size()).toArray(new String[0]);
        sought = new char[literals.length][];
        Arrays.setAll(sought, i -> literals[i].toCharArray());
        lists = new NameList[fields.length];
        for (int i = 0; i < fields.length; i++) {
            lists[i] = LISTS.get(fields[i]);
        }
    }

    String firstLiteral() {
        return literals[0];
    }

    /** Null unless the first literal is at this position and the rest stands around it. */
    @Nullable
    Match match(LogText text, int start) {
        if (!text.has(sought[0], start)) {
            return null;
        }
        int[] ends = new int[fields.length];
        NameList.Found listed = null;
        int at = start + literals[0].length();
        for (int i = 0; i < fields.length; i++) {
            NameList list = lists[i];
            listed = list == null ? listed : list.read(text, at, true);
            ends[i] = list == null ? endOfField(text, at, i) : listed == null ? -1 : listed.end();
            if (ends[i] < 0 || !text.has(sought[i + 1], ends[i])) {
                return null;
            }
            at = ends[i] + literals[i + 1].length();
        }
        Map<String, String> values = new HashMap<>();
        if (!before.isEmpty()) {
            String first = readBefore(text, start);
            if (first == null) {
                return null;
            }
            values.put(before, first);
        }
        for (int i = 0; i < fields.length; i++) {
            int from = (i == 0 ? start : ends[i - 1]) + literals[i].length();
            values.put(fields[i], lists[i] != null && listed != null ? listed.names() : value(text, from, ends[i], i));
        }
        return new Match(values, start, at);
    }

    private String value(LogText text, int from, int to, int field) {
        if (fields[field].equals(WORDS) || ToolWordings.SHAPES.containsKey(fields[field])) {
            return words(text, from, to);
        }
        boolean set = literals[field].endsWith("capability'") || literals[field].endsWith("requirement'");
        return set ? text.alternatives(from, to) : text.part(from, to);
    }

    private static String words(LogText text, int from, int to) {
        return text.spaced(from, to).replace('\n', ' ');
    }

    private @Nullable String readBefore(LogText text, int start) {
        NameList list = LISTS.get(before);
        if (list != null) {
            NameList.Found found = text.isJoint(start) ? list.read(text, start, false) : null;
            return found == null ? null : found.names();
        }
        int end = text.has("'", start) ? start : start - 1;
        if (!text.has("'", end)) {
            return text.part(text.wordStart(start), start);
        }
        int open = end - 1;
        while (open >= 0 && end - open < LONGEST_NAME && text.chars[open] != '\'') {
            open--;
        }
        if (open < 0 || text.chars[open] != '\'') {
            return null;
        }
        return before.equals(WORDS) ? words(text, open + 1, end) : text.part(open + 1, end);
    }

    private int endOfField(LogText text, int from, int field) {
        Pattern shape = ToolWordings.SHAPES.get(fields[field]);
        if (shape != null) {
            Matcher found = shape.matcher(text.spaced(from, from + LONGEST_SHAPE));
            return found.lookingAt()
                    ? from + (int) found.group().chars().filter(c -> c > ' ').count()
                    : -1;
        }
        String next = literals[field + 1];
        if (next.isEmpty()) {
            boolean digit = from < text.chars.length && Character.isDigit(text.chars[from]);
            return !digit ? -1 : VERSION.matcher(text.part(from, from + 3)).matches() ? from + 3 : text.wordEnd(from);
        }
        char opener = literals[field].charAt(literals[field].length() - 1);
        boolean free = opener == '\'' || opener == '(' || opener == '`';
        int limit = Math.min(text.chars.length, from + (free ? LONGEST_FIELD : LONGEST_NAME));
        char first = next.charAt(0);
        boolean words = fields[field].equals(WORDS);
        for (int at = from; at < limit; at++) {
            char c = text.chars[at];
            if (c == first && text.has(sought[field + 1], at)) {
                return at;
            }
            // Words end at "error: ", which belongs to another message.
            boolean fits =
                    words ? c != ':' || text.gap(at + 1) == LogText.NONE : Names.isNamePart(c) || c == '.' || c == ':';
            if (c == '\'' || !(free || fits)) {
                break;
            }
        }
        return -1;
    }
}
