package capscope.data.logs;

import capscope.graph.text.Names;

/**
 * Finds what a CI service, a build tool or a logger put before a line. A prefix is what the line shares with the one
 * before it, numbers aside, as far as that looks like stamps and tags and not like a message.
 */
final class Prefixes {
    private static final String[] MESSAGE_PARTS = {
        "VUID", "VK_", "VkPhysical", "-->", "-V to MSL", "#version", "[require", "[E0", "[E3", "[E4", "[E5", "()"
    };

    private Prefixes() {}

    static int length(char[] line, int length, char[] before, int lengthBefore, boolean tabbed) {
        int prefix = 0;
        int token = 0;
        int words = 0;
        for (int at = 0, other = 0; ; ) {
            if (at > token && (at == length || line[at] <= ' ' || line[at - 1] == ']' || line[at - 1] == '>')) {
                if (isStamp(line, token, at)) {
                    if (words > 1 || isMessage(line, prefix, at)) {
                        return prefix;
                    }
                    prefix = at;
                    words = 0;
                } else if (at - token > 3) {
                    // "error 36107:" starts a message; two words are prose, unless tabs make them a column.
                    words += starts(line, token, at, "error") || starts(line, token, at, "warning") ? 2 : 1;
                    if (words > 1 && !(tabbed && hasStampColumn(line, at, length))) {
                        return prefix;
                    }
                }
                token = at;
            }
            if (at == length || other == lengthBefore) {
                return prefix;
            }
            char c = line[at];
            if (c <= ' ' && before[other] <= ' ') {
                words = c == '\t' ? 0 : words;
                token = at = past(line, at, length, '\0', ' ');
                other = past(before, other, lengthBefore, '\0', ' ');
            } else if (isDigit(c) && isDigit(before[other])) {
                at = past(line, at, length, '0', '9');
                other = past(before, other, lengthBefore, '0', '9');
            } else if (c == before[other]) {
                at++;
                other++;
            } else if (before[other] == ' ' && isDigit(c)) {
                // Numbers are padded to one width.
                other++;
            } else if (c == ' ' && isDigit(before[other])) {
                token = ++at;
            } else {
                return prefix;
            }
        }
    }

    /** Such as {@code 12:00:01}, {@code [build]}, {@code 1>}, {@code app[7]:} or {@code INFO}; not a version such as 1.5. */
    private static boolean isStamp(char[] line, int from, int to) {
        char last = line[to - 1];
        return (!Names.isNamePart(last) && "]>|:#/*-".indexOf(last) >= 0)
                || (!Character.isLetter(line[from]) && to - from > 4 && (isDigit(last) || isDigit(line[to - 2])))
                || past(line, from, to, 'A', 'Z') == to;
    }

    private static boolean isMessage(char[] line, int from, int to) {
        boolean file = false;
        for (int at = from; at < to; at++) {
            char c = line[at];
            file = c == '.' || (file && c > ' ');
            if (c == '\'' || (c == ')' && file && isDigit(line[at - 1]))) {
                return true;
            }
            for (int i = 0;
                    (c == 'V' || c == '-' || c == '[' || c == '(' || c == '#')
                            && at + 1 < to
                            && !isDigit(line[at + 1])
                            && i < MESSAGE_PARTS.length;
                    i++) {
                if (starts(line, at, to, MESSAGE_PARTS[i])) {
                    return true;
                }
            }
        }
        return false;
    }

    /** GitHub's logs have the job and the step, then a tab and the time. */
    private static boolean hasStampColumn(char[] line, int from, int length) {
        for (int at = from; at < length - 5; at++) {
            if (line[at] == '\t' && isDigit(line[at + 1]) && line[at + 5] == '-') {
                return true;
            }
        }
        return false;
    }

    private static boolean starts(char[] line, int from, int to, String text) {
        int matched = 0;
        while (matched < text.length() && from + matched < to && line[from + matched] == text.charAt(matched)) {
            matched++;
        }
        return matched == text.length();
    }

    private static int past(char[] line, int from, int to, char lowest, char highest) {
        int at = from;
        while (at < to && line[at] >= lowest && line[at] <= highest) {
            at++;
        }
        return at;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
