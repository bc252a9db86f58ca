package capscope.graph.slangc;

import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Definition;
import capscope.graph.definitions.Versions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/**
 * A value of {@code -profile}.
 *
 * @param meaning the definition that it stands for
 * @param version the atom of its version, or -1
 * @param stage the public name of the stage that it adds, or ""
 */
public record Profile(String name, Definition meaning, int version, String stage) {
    private static final Map<String, String> STAGE_PREFIXES = Map.of(
            "vs",
            "vertex",
            "ps",
            "fragment",
            "cs",
            "compute",
            "gs",
            "geometry",
            "hs",
            "hull",
            "ds",
            "domain",
            "ms",
            "mesh",
            "as",
            "amplification");
    private static final Map<String, String> FIRST_SHADER_MODEL =
            Map.of("lib", "sm_6_1", "hs", "sm_5_0", "ds", "sm_5_0", "ms", "sm_6_5", "as", "sm_6_5");
    private static final Map<String, String> GLSL_STAGES = Map.of(
            "vertex",
            "vertex",
            "fragment",
            "fragment",
            "geometry",
            "geometry",
            "tess_control",
            "hull",
            "tess_eval",
            "domain",
            "compute",
            "compute",
            "mesh",
            "mesh",
            "task",
            "amplification");
    private static final Set<String> NOT_PROFILES = Set.of("GLSL_130", "GLSL_140");
    private static final Set<String> METAL_PROFILES = Set.of("metallib_2_3", "metallib_2_4");

    /** The plain profiles of a target's own family, lowest first. CUDA has none. */
    public static List<Profile> of(Catalogue catalogue, int target) {
        Versions.Family family = catalogue.versions().ownFamily(target);
        List<Profile> profiles = new ArrayList<>();
        for (int version : family == null ? new int[0] : family.atoms().toArray()) {
            Definition own = catalogue.publicTwin(catalogue.atoms().get(version));
            String name = own.name();
            String meaning = switch (Versions.stem(name)) {
                case "sm" -> name.replace("sm", "DX");
                case "spirv" -> name.replace("spirv", "SPIRV");
                case "metallib" -> METAL_PROFILES.contains(name) ? name.replace("metallib", "METAL") : "";
                case "GLSL" -> NOT_PROFILES.contains(name) ? "" : name;
                default -> "";
            };
            if (!meaning.isEmpty()) {
                profiles.add(new Profile(
                        name.toLowerCase(Locale.ROOT),
                        Objects.requireNonNullElse(catalogue.find(meaning), own),
                        version,
                        ""));
            }
        }
        return profiles;
    }

    /** Every profile by name, with the forms that add a stage. */
    public static Map<String, Profile> all(Catalogue catalogue) {
        Map<String, Profile> all = new LinkedHashMap<>();
        for (int target = 0; target < catalogue.space().targets().size(); target++) {
            of(catalogue, target).forEach(profile -> all.put(profile.name, profile));
        }
        for (Profile plain : List.copyOf(all.values())) {
            if (plain.name.startsWith("sm_")) {
                for (String prefix : List.of("lib", "vs", "ps", "cs", "gs", "hs", "ds", "ms", "as")) {
                    Profile first = all.get(FIRST_SHADER_MODEL.getOrDefault(prefix, plain.name));
                    if (first != null && first.version <= plain.version) {
                        plain.addVariant(
                                all, prefix + plain.name.substring(2), STAGE_PREFIXES.getOrDefault(prefix, ""));
                    }
                }
            } else if (plain.name.equals("glsl_450")) {
                new TreeMap<>(GLSL_STAGES).forEach((suffix, stage) -> plain.addVariant(all, "glsl_" + suffix, stage));
            }
        }
        return all;
    }

    private void addVariant(Map<String, Profile> all, String variant, String addedStage) {
        all.put(variant, new Profile(variant, meaning, version, addedStage));
    }
}
