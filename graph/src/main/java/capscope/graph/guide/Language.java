package capscope.graph.guide;

import capscope.graph.definitions.Labels;
import capscope.graph.slang.requirements.StageNeed;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A target of the guide, with its versions as Slang's definitions would name them. */
public enum Language {
    HLSL("SM", "_sm_", "4.0 4.1 5.0 5.1 6.0 6.1 6.2 6.3 6.4 6.5 6.6 6.7 6.8 6.9 6.10"),
    GLSL("GLSL", "_GLSL_", "110 120 130 140 150 330 400 410 420 430 440 450 460"),
    SPIRV("SPIR-V", "_spirv_", "1.0 1.1 1.2 1.3 1.4 1.5 1.6"),
    METAL("Metal", "metallib_", "1.1 1.2 2.0 2.1 2.2 2.3 2.4 3.0 3.1 3.2 4.0"),
    CUDA("CC", "_cuda_sm_", "1.0 2.0 3.0 3.2 3.5 4.0 5.0 5.2 5.3 6.0 6.1 7.0 7.2 7.5 8.0 8.6 8.9 9.0 10.0"),
    WGSL("", "", "");

    public static final List<Language> ALL = List.of(values());

    private final String key = name().toLowerCase(Locale.ROOT);
    private final String prefix;
    private final String stem;

    @SuppressWarnings("ImmutableEnumChecker") // It is from List.of.
    private final List<String> versions;

    Language(String prefix, String stem, String versions) {
        this.prefix = prefix;
        this.stem = stem;
        this.versions = versions.isEmpty() ? List.of() : List.of(versions.split(" ", -1));
    }

    /** By Slang's name for the target. */
    public static @Nullable Language of(String key) {
        for (Language language : ALL) {
            if (language.key.equals(key)) {
                return language;
            }
        }
        return null;
    }

    public String key() {
        return key;
    }

    public String label() {
        return Labels.target(key);
    }

    /** Lowest first. */
    public List<String> versions() {
        return versions;
    }

    /** The higher of two versions, of which "" is the lowest. */
    public String later(String one, String other) {
        return versions.indexOf(one) < versions.indexOf(other) ? other : one;
    }

    /** "SM 6.5", or for "" "any version". */
    public String label(String version) {
        return version.isEmpty() ? StageNeed.ANY_VERSION : prefix + " " + version;
    }

    /** Such as {@code sm_6_5}. */
    public String profile(String version) {
        return Labels.plain(atom(version));
    }

    String atom(String version) {
        return stem + version.replace('.', '_');
    }

    /** The atom for an extension, a capability or a library, under Slang's name for it where there is a custom. */
    String atomOfNeed(String need) {
        return need.equals("NVAPI")
                ? "hlsl_nvapi"
                : this != SPIRV ? "_" + need : need.startsWith("SPV_") ? need : "spv" + need;
    }
}
