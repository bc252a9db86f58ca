package capscope.graph.scan;

import capscope.graph.slang.functions.Lexer;
import java.util.ArrayList;
import java.util.List;

/** Takes tokens from a text, one at a time, as the preprocessor needs them. */
final class TokenReader {
    private final String text;
    private final boolean oneLine;
    int at;

    TokenReader(String text, int at, boolean oneLine) {
        this.text = text;
        this.at = at;
        this.oneLine = oneLine;
    }

    /** "" at the end of the text, or of the line. */
    String next() {
        while (at < text.length() && !(oneLine && text.charAt(at) == '\n')) {
            char kind = text.charAt(at) <= ' ' ? '\t' : Lexer.kind(text, at);
            int start = at;
            at = Lexer.end(text, at, kind);
            if (kind == '\\' && (text.startsWith("\n", at) || text.startsWith("\r\n", at))) {
                at = text.indexOf('\n', at) + 1;
            } else if (kind == Lexer.COMMENT && text.charAt(at - 1) == '\n') {
                at--;
            } else if (kind != '\t' && kind != Lexer.COMMENT) {
                return text.substring(start, at);
            }
        }
        return "";
    }

    String peek() {
        int before = at;
        String token = next();
        at = before;
        return token;
    }

    List<String> rest() {
        List<String> tokens = new ArrayList<>();
        for (String token = next(); !token.isEmpty(); token = next()) {
            tokens.add(token);
        }
        return tokens;
    }
}
