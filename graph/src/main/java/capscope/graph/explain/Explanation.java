package capscope.graph.explain;

import java.util.List;
import java.util.stream.Stream;

/**
 * One distinct problem of a log.
 *
 * @param subjects exact Slang names, SPIR-V item keys or function names
 * @param fixes alternatives; flags, attributes and what to enable stand alone, so that they can be pasted
 * @param otherVersion whether the log comes from another Slang version than the loaded definitions
 */
public record Explanation(
        String kind, int count, List<String> subjects, String cause, List<String> fixes, boolean otherVersion) {
    Explanation withFix(String fix) {
        return new Explanation(
                kind,
                count,
                subjects,
                cause,
                Stream.concat(fixes.stream(), Stream.of(fix)).toList(),
                otherVersion);
    }
}
