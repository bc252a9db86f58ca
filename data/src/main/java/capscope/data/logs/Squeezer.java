package capscope.data.logs;

/** Reduces a log to its visible text, without white space, colour codes, box drawing, quoting or margins. */
final class Squeezer {
    private static final char ESCAPE = 0x1b;

    private enum State {
        MARGIN,
        TEXT,
        ESCAPED,
        CONTROL_SEQUENCE
    }

    private State state = State.MARGIN;
    private State interrupted = State.MARGIN;

    /** Squeezes a piece of the log in place and returns its new length. */
    int squeeze(char[] text, int length) {
        int kept = 0;
        for (int at = 0; at < length; at++) {
            char c = text[at];
            if (state == State.TEXT && c >= ' ' && c < 0x7f) {
                text[kept] = c;
                kept += c == ' ' ? 0 : 1;
            } else if (isText(c)) {
                text[kept++] = c == '‘' || c == '’' ? '\'' : c;
            }
        }
        return kept;
    }

    private boolean isText(char c) {
        if (c == '\n' || c == '\r') {
            state = State.MARGIN;
        } else if (state == State.ESCAPED) {
            state = c == '[' ? State.CONTROL_SEQUENCE : interrupted;
        } else if (state == State.CONTROL_SEQUENCE) {
            state = c >= '@' ? interrupted : state;
        } else if (c == ESCAPE) {
            interrupted = state;
            state = State.ESCAPED;
        } else if (isVisible(c) && (state == State.TEXT || (c != '>' && c != '|'))) {
            state = State.TEXT;
            return true;
        }
        return false;
    }

    private static boolean isVisible(char c) {
        return c < 0x7f ? c > ' ' : c == '‘' || c == '’' || Character.isLetterOrDigit(c);
    }
}
