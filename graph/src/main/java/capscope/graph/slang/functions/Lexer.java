package capscope.graph.slang.functions;

import capscope.graph.slang.functions.template.Expansion;

/** Where a word, a string, a comment or a symbol of shader source ends. A symbol is one character. */
public final class Lexer {
    public static final char WORD = 'a';
    public static final char STRING = '"';
    public static final char COMMENT = ' ';

    private Lexer() {}

    /** One of the constants, or the symbol itself. */
    public static char kind(String text, int at) {
        char c = text.charAt(at);
        if (c == '/' && (text.startsWith("//", at) || text.startsWith("/*", at))) {
            return COMMENT;
        }
        return c == '"' || c == '\'' || (c == 'R' && text.startsWith("R\"", at)) ? STRING : isWordPart(c) ? WORD : c;
    }

    public static int end(String text, int at, char kind) {
        if (kind == WORD) {
            int end = at + 1;
            while (end < text.length() && isWordPart(text.charAt(end))) {
                end++;
            }
            return end;
        }
        if (kind == COMMENT) {
            return text.charAt(at + 1) == '/' ? lineEnd(text, at) : past(text, "*/", at + 2);
        }
        if (kind == STRING && text.charAt(at) == 'R') {
            int open = past(text, "(", at);
            return past(text, ")" + text.substring(at + 2, Math.max(at + 2, open - 1)) + '"', open);
        }
        return kind == STRING ? quoteEnd(text, at) : at + 1;
    }

    private static boolean isWordPart(char c) {
        return (c >= 'a' && c <= 'z') || c == '_' || c == Expansion.GAP || Character.isLetterOrDigit(c);
    }

    /** A string that is not closed ends with its line. */
    private static int quoteEnd(String text, int start) {
        int at = start + 1;
        while (at < text.length() && text.charAt(at) != text.charAt(start) && text.charAt(at) != '\n') {
            at += text.charAt(at) != '\\' ? 1 : text.startsWith("\r\n", at + 1) ? 3 : 2;
        }
        return Math.min(at < text.length() && text.charAt(at) == '\n' ? at : at + 1, text.length());
    }

    /** A backslash continues a line. */
    public static int lineEnd(String text, int start) {
        int end = past(text, "\n", start);
        while (end < text.length() && (text.startsWith("\\\n", end - 2) || text.startsWith("\\\r\n", end - 3))) {
            end = past(text, "\n", end);
        }
        return end;
    }

    /** A lone CR ends a line too; the offsets stay as they are. */
    public static String withLineFeeds(String text) {
        for (int at = text.indexOf('\r'); at >= 0; at = text.indexOf('\r', at + 1)) {
            if (!text.startsWith("\n", at + 1)) {
                return text.replaceAll("\r(?!\n)", "\n");
            }
        }
        return text;
    }

    private static int past(String text, String mark, int from) {
        int at = text.indexOf(mark, from);
        return at < 0 ? text.length() : at + mark.length();
    }
}
