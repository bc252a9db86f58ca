package capscope.graph.functions;

import capscope.graph.text.InputException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One file as words and symbols, without comments, preprocessor lines and template code. */
final class Tokens {
    static final char WORD = 'a';

    /** Where template code or a macro writes an attribute. */
    final List<Integer> generatedAttributes = new ArrayList<>();

    private final String text;
    private final Template template = new Template();
    private final Map<Integer, Spelling> patterns = new HashMap<>();
    private final StringBuilder kinds = new StringBuilder();
    private int[] starts = new int[256];
    private int[] ends = new int[256];
    private final int[] closers;

    Tokens(String file, String text) {
        this.text = text;
        for (int at = 0; at < text.length(); ) {
            at = text.charAt(at) <= ' ' ? at + 1 : step(at);
            if (size() > FunctionScanner.MOST_TOKENS) {
                throw new InputException(
                        file + " is longer than the limit of " + FunctionScanner.MOST_TOKENS + " tokens");
            }
        }
        closers = new int[size()];
        pair('{', '}');
        pair('(', ')');
        pair('[', ']');
    }

    int size() {
        return kinds.length();
    }

    char kind(int token) {
        return token >= 0 && token < size() ? kinds.charAt(token) : '\0';
    }

    int start(int token) {
        return starts[token];
    }

    String word(int token) {
        return kind(token) == WORD ? text.substring(starts[token], ends[token]) : "";
    }

    boolean is(int token, String word) {
        return kind(token) == WORD
                && ends[token] - starts[token] == word.length()
                && text.startsWith(word, starts[token]);
    }

    Spelling spelling(int token) {
        Spelling pattern = patterns.get(token);
        return pattern != null ? pattern : new Spelling(word(token), word(token), List.of());
    }

    /** The token after this one, or after the bracket that it opens. */
    int after(int token) {
        return (token < size() ? Math.max(token, closers[token]) : token) + 1;
    }

    /** The token after the generic arguments that start here, if any do. */
    int afterGenerics(int token) {
        int depth = 0;
        for (int at = token; kind(token) == '<' && at < Math.min(size(), token + 500); at = after(at)) {
            if (kind(at) == ';' || kind(at) == '{' || kind(at) == '}') {
                break;
            }
            depth += kind(at) == '<' ? 1 : kind(at) == '>' ? -1 : 0;
            if (depth == 0) {
                return at + 1;
            }
        }
        return token;
    }

    /** The tokens of a range on one line. */
    String between(int from, int to) {
        StringBuilder line = new StringBuilder();
        for (int at = from; at < Math.min(to, size()); at++) {
            if (at > from && starts[at] > ends[at - 1] && kind(at - 1) != '(' && kind(at) != ')') {
                line.append(' ');
            }
            line.append(text, starts[at], ends[at]);
        }
        return line.toString();
    }

    private int step(int at) {
        char c = text.charAt(at);
        if (c == '/' && text.startsWith("//", at)) {
            return lineEnd(at);
        }
        if (c == '/' && text.startsWith("/*", at)) {
            return past("*/", at + 2);
        }
        if (c == '#') {
            return generated(at, lineEnd(at));
        }
        if (c == '$' && text.startsWith("${", at)) {
            int end = past(text.startsWith("${{", at) ? "\n}}" : "$}", at + 2);
            if (text.startsWith("${{", at)) {
                int sameLine = text.substring(at, lineEnd(at)).lastIndexOf("}}");
                end = sameLine >= 0 ? at + sameLine + 2 : end;
            }
            template.read(text.substring(at, end));
            return generated(at, end);
        }
        if (c == 'R' && text.startsWith("R\"", at)) {
            int open = past("(", at);
            return add('"', at, past(")" + text.substring(at + 2, Math.max(at + 2, open - 1)) + '"', open));
        }
        if (c == '"' || c == '\'') {
            return add('"', at, quoteEnd(at));
        }
        return isWordPart(c) || text.startsWith("$(", at) ? readWord(at) : add(c, at, at + 1);
    }

    private int readWord(int start) {
        int at = plainEnd(start);
        if (!text.startsWith("$(", at)) {
            return add(WORD, start, at);
        }
        List<Set<String>> parts = new ArrayList<>();
        StringBuilder stem = new StringBuilder();
        for (at = start; ; ) {
            int end = plainEnd(at);
            parts.add(Set.of(text.substring(at, end)));
            stem.append(text, at, end);
            if (!text.startsWith("$(", end)) {
                patterns.put(size(), new Spelling(text.substring(start, end), stem.toString(), parts));
                return add(WORD, start, end);
            }
            at = spliceEnd(end);
            parts.add(template.values(text.substring(end, at)));
            stem.append('$');
        }
    }

    private int plainEnd(int start) {
        int at = start;
        while (at < text.length() && isWordPart(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private static boolean isWordPart(char c) {
        return c == '_' || Character.isLetterOrDigit(c);
    }

    private int spliceEnd(int start) {
        int at = start + 2;
        for (int depth = 1; depth > 0 && at < text.length() && text.charAt(at) != '\n'; at++) {
            depth += text.charAt(at) == '(' ? 1 : text.charAt(at) == ')' ? -1 : 0;
        }
        return at;
    }

    private int quoteEnd(int start) {
        int at = start + 1;
        while (at < text.length() && text.charAt(at) != text.charAt(start) && text.charAt(at) != '\n') {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return Math.min(at + 1, text.length());
    }

    /** A backslash continues a line. */
    private int lineEnd(int start) {
        int end = past("\n", start);
        while (text.startsWith("\\\n", end - 2) || text.startsWith("\\\r\n", end - 3)) {
            if (end == text.length()) {
                break;
            }
            end = past("\n", end);
        }
        return end;
    }

    private int past(String mark, int from) {
        int at = text.indexOf(mark, from);
        return at < 0 ? text.length() : at + mark.length();
    }

    private int generated(int from, int to) {
        String code = text.substring(from, to);
        for (int at = code.indexOf("[require("); at >= 0; at = code.indexOf("[require(", at + 1)) {
            generatedAttributes.add(from + at);
        }
        return to;
    }

    private int add(char kind, int start, int end) {
        if (size() == starts.length) {
            starts = Arrays.copyOf(starts, size() * 2);
            ends = Arrays.copyOf(ends, size() * 2);
        }
        starts[size()] = start;
        ends[size()] = end;
        kinds.append(kind);
        return end;
    }

    private void pair(char open, char close) {
        Deque<Integer> opened = new ArrayDeque<>();
        for (int at = 0; at < closers.length; at++) {
            char kind = kinds.charAt(at);
            if (kind == open) {
                opened.push(at);
            } else if (kind == close && !opened.isEmpty()) {
                closers[opened.pop()] = at;
            }
        }
    }
}
