package capscope.data.logs;

import capscope.graph.explain.LogMessage;
import capscope.graph.text.Names;
import java.util.List;
import java.util.regex.Pattern;

/** One report of a tool, from its code, its VUID or its Vulkan command on, whether or not a wording matches in it. */
final class ToolReport {
    private static final int LONGEST_VUID = 200;
    private static final int LONGEST_EXCERPT = 240;
    private static final Pattern NEXT_DIAGNOSTIC =
            Pattern.compile("\\n(?:\\S+\\):\\s)?(?:error|warning|note)(?:\\[|:|\\s\\d)");
    private static final List<String> ENDS = List.of(". ", ".\n", "\n-->", "The Vulkan spec", "The spec valid");

    final boolean ofVulkan;
    final long position;
    /** Such as E36107 or a VUID; "" until one is seen. */
    String code;
    /** Whether a title may say what the message then says again. */
    boolean titled;

    boolean understood;
    boolean hasCommand;
    boolean inSpecification;
    /** The features that it names outside any wording, such as in the specification's sentence. */
    String features = "";

    private LogText text;
    private int start;

    ToolReport(String code, boolean ofVulkan, LogText text, int start, long position) {
        this.code = code;
        this.ofVulkan = ofVulkan;
        this.text = text;
        this.start = start;
        this.position = position;
    }

    /** The VUID that starts here, or "". */
    static String vuidAt(LogText text, int start) {
        int part = start;
        int end = start;
        for (; end < Math.min(text.chars.length, start + LONGEST_VUID); end++) {
            boolean numbered = end - part == 5 && Character.isDigit(text.chars[part]);
            if (numbered || (end > start && text.gap(end) == LogText.SPACE)) {
                break;
            }
            if (text.chars[end] == '-') {
                part = end + 1;
            } else if (!Names.isNamePart(text.chars[end])) {
                break;
            }
        }
        // Most end in a number; the implicit ones end in a word, as in VUID-VkApplicationInfo-sType-sType.
        return part > start + "VUID-".length() && part < end ? text.part(start, end) : "";
    }

    /** The codes of slangc's errors about capabilities, profiles and stages. */
    static boolean isCapabilityCode(int code) {
        return (code >= 36100 && code < 36200)
                || (code >= 41011 && code <= 41013)
                || code == 20015
                || code == 30702
                || code == 50011
                || (code >= 13 && code <= 15)
                || (code >= 40 && code <= 43)
                || code == 46;
    }

    /** The message proper starts here, after handles and numbers that mean nothing to a reader. */
    void startsAt(LogText later, int at) {
        text = later;
        start = at;
    }

    void suggest(String named) {
        features = features.isEmpty() ? named : features;
    }

    boolean owns(LogMessage.Type type) {
        return !understood && !inSpecification && !type.ofOtherTool() && type.ofVulkan() == ofVulkan;
    }

    /** Its first sentence, or else its first line. */
    String excerpt() {
        String ahead = text.part(start, start + LONGEST_EXCERPT);
        int next = ahead.indexOf("VUID-");
        int id = ahead.lastIndexOf("MessageID=", next < 0 ? ahead.length() : next);
        int from = id < 0 ? start : text.wordEnd(start + id + "MessageID=".length());
        while (from < text.chars.length && "]):|".indexOf(text.chars[from]) >= 0) {
            from++;
        }
        String all = text.spaced(from, next < 0 ? from + LONGEST_EXCERPT : start + next) + "\n";
        if (!ofVulkan) {
            all = NEXT_DIAGNOSTIC.split(all, 2)[0] + "\n";
        }
        int end =
                ENDS.stream().mapToInt(all::indexOf).filter(at -> at >= 0).min().orElse(-1);
        if (end < 0) {
            end = all.indexOf('\n', all.indexOf(":\n") + 2);
        }
        String sentence = all.substring(0, end < 0 ? all.length() : end)
                .replace('\n', ' ')
                .strip();
        return sentence.endsWith(".") ? sentence.substring(0, sentence.length() - 1) : sentence;
    }

    /** What stays of a text without its handles, numbers and spacing. */
    static String likeness(String excerpt) {
        StringBuilder kept = new StringBuilder();
        boolean number = false;
        for (int at = 0; at < excerpt.length(); at++) {
            char c = excerpt.charAt(at);
            number = Character.isDigit(c) || (number && Character.isLetter(c));
            if (!number && c != ' ') {
                kept.append(c);
            }
        }
        return kept.toString();
    }
}
