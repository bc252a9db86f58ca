package capscope.graph.explain;

import java.util.List;

/**
 * One distinct problem of a log.
 *
 * @param subjects exact Slang names, SPIR-V item keys, function names or the ids of the guide's features
 * @param fixes alternatives
 * @param otherVersion whether the log comes from another Slang version than the loaded definitions
 */
public record Explanation(
        String kind, int count, List<String> subjects, String cause, List<Fix> fixes, boolean otherVersion) {
    Explanation times(int newCount) {
        return new Explanation(kind, newCount, subjects, cause, fixes, otherVersion);
    }

    Explanation ofOtherVersion(String sentence) {
        return new Explanation(kind, count, subjects, cause + " " + sentence, fixes, true);
    }
}
