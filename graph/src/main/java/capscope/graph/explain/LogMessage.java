package capscope.graph.explain;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A capability error as a log words it. Its texts hold no white space, since logs are re-wrapped at will.
 *
 * @param fields what the wording names, such as "entry", "profile" or "capabilities"
 * @param functions the calls that its notes follow, outermost first
 * @param attributes the {@code [require(...)]} attributes that its notes quote
 */
public record LogMessage(
        Type type, Map<String, String> fields, List<String> functions, List<String> attributes, int count) {
    public enum Type {
        PROFILE_UPGRADED,
        PROFILE_RESTRICTED,
        UNAVAILABLE,
        PROFILE_CONFLICT,
        SEVERAL_PROFILES,
        STAGE_CONFLICT,
        CAPABILITY_CONFLICT,
        UNDECLARED_CAPABILITY,
        INHERITED_CAPABILITY,
        UNKNOWN_CAPABILITY,
        UNKNOWN_PROFILE,
        VULKAN_CAPABILITY,
        VULKAN_EXTENSION,
        VULKAN_FEATURE,
        VULKAN_NOT_ALLOWED,
        NOT_SPIRV_EXTENSION,
        SPIRV_VERSION;

        public String word() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** "" if this wording lacks the field. */
    public String field(String name) {
        return fields.getOrDefault(name, "");
    }

    public LogMessage times(int newCount) {
        return new LogMessage(type, fields, functions, attributes, newCount);
    }

    Explanation explained(List<String> subjects, String cause, List<String> fixes) {
        return new Explanation(
                type.word(),
                count,
                subjects.stream().distinct().toList(),
                cause,
                fixes.stream().distinct().toList(),
                false);
    }
}
