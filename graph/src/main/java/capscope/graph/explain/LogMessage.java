package capscope.graph.explain;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A capability error as a log words it. Its names and lists, unlike its prose, hold no white space, since logs are re-wrapped at will.
 *
 * @param fields what the wording names, such as "entry", "profile" or "capabilities"
 * @param uses the calls that its notes follow, outermost first
 * @param attributes the {@code [require(...)]} attributes that its notes quote
 */
public record LogMessage(Type type, Map<String, String> fields, List<Use> uses, List<String> attributes, int count) {
    /**
     * What a note says was used.
     *
     * @param line where it is defined, or 0 if no note says
     * @param ofCore whether that is a line of the core module
     */
    public record Use(String name, int line, boolean ofCore) {}

    /** Slang's errors, those of other compilers and runtimes, then Vulkan's. Types that share a word are one kind to the user. */
    public enum Type {
        UNRECOGNISED,
        PROFILE_UPGRADED,
        PROFILE_RESTRICTED,
        UNAVAILABLE,
        DECLARED_TOO_WIDELY("unavailable"),
        SEMANTIC_STAGE("semantic"),
        SEMANTIC_TARGET("semantic"),
        PROFILE_CONFLICT,
        SEVERAL_PROFILES,
        MISPLACED_PROFILE,
        STAGE_CONFLICT,
        CAPABILITY_CONFLICT,
        UNDECLARED_CAPABILITY,
        INHERITED_CAPABILITY,
        NARROWER_THAN_SUPERTYPE("inherited-capability"),
        NARROWER_THAN_REQUIREMENT("inherited-capability"),
        NO_CAPABILITY_NAME("bad-attribute"),
        IMPOSSIBLE_ATTRIBUTE("bad-attribute"),
        INTERNAL_NAME("bad-attribute"),
        SEVERAL_STAGES("bad-attribute"),
        NO_SWITCH_CASE("target-switch"),
        BAD_SWITCH_CASE("target-switch"),
        STAGE_AS_SWITCH_CASE("target-switch"),
        RIVAL_SWITCH_CASES("target-switch"),
        UNKNOWN_CAPABILITY,
        UNKNOWN_PROFILE,
        UNKNOWN_STAGE,
        UNKNOWN_TARGET,
        OLD_SPIRV("spirv-version"),

        DXC_MODEL("shader-model"),
        DXC_OPCODE("shader-model"),
        DXC_16_BIT("16-bit-types"),
        DXC_LANGUAGE("language-version"),
        DXC_ENVIRONMENT("target-environment"),
        DXC_EXTENSION("extension"),
        D3D_MODEL("shader-model"),
        D3D_FEATURE("unsupported"),
        WRONG_STAGE,
        GLSL_EXTENSION("extension"),
        GLSL_UNKNOWN_EXTENSION("extension"),
        GLSL_VERSION("language-version"),
        GLSL_PROFILE("language-version"),
        GLSL_SPIRV("target-environment"),
        METAL_STANDARD("language-version"),
        MSL_VERSION("language-version"),
        NOT_IN_METAL("unsupported"),

        VULKAN_CAPABILITY,
        VULKAN_EXTENSION,
        VULKAN_FEATURE,
        VULKAN_LIMIT,
        VULKAN_DEPENDENCY,
        VULKAN_STRUCTS,
        VULKAN_NOT_ALLOWED,
        OUTSIDE_ENVIRONMENT("vulkan-not-allowed"),
        TOOL_TOO_OLD("vulkan-not-allowed"),
        NOT_SPIRV_EXTENSION,
        MISSING_CAPABILITY,
        MISSING_EXTENSION,
        BLOCK_LAYOUT,
        SPIRV_VERSION,
        MODULE_TOO_OLD("spirv-version"),
        MODULE_TOO_NEW("spirv-version");

        private final String word;

        Type() {
            word = name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        Type(String word) {
            this.word = word;
        }

        public String word() {
            return word;
        }

        public boolean ofOtherTool() {
            return compareTo(DXC_MODEL) >= 0 && !ofVulkan();
        }

        public boolean ofVulkan() {
            return compareTo(VULKAN_CAPABILITY) >= 0;
        }
    }

    /** "" if this wording lacks the field. */
    public String field(String name) {
        return fields.getOrDefault(name, "");
    }

    /** A list of names, joined by {@code +} where all are needed and by {@code |} where one will do. */
    public List<String> names(String field) {
        return Arrays.stream(field(field).split("[+|]", -1))
                .filter(name -> !name.isEmpty())
                .toList();
    }

    public LogMessage times(int newCount) {
        return new LogMessage(type, fields, uses, attributes, newCount);
    }

    LogMessage as(Type other) {
        return new LogMessage(other, fields, uses, attributes, count);
    }

    Explanation explained(List<String> subjects, String cause, String... sentences) {
        return explained(subjects, cause, Stream.of(sentences).map(Fix::say).toList());
    }

    Explanation explained(List<String> subjects, String cause, List<Fix> fixes) {
        return new Explanation(
                type.word(),
                count,
                subjects.stream().filter(each -> !each.isEmpty()).distinct().toList(),
                cause,
                fixes.stream().distinct().toList(),
                false);
    }
}
