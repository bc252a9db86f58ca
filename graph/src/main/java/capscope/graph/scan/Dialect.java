package capscope.graph.scan;

import static java.util.Map.entry;

import capscope.graph.guide.Language;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The language of a source file, by its name. */
public enum Dialect {
    SLANG,
    HLSL,
    GLSL;

    /** By glslang's extensions, with Slang's names for the stages. */
    private static final Map<String, String> STAGES = Map.ofEntries(
            entry("vert", "vertex"),
            entry("frag", "fragment"),
            entry("comp", "compute"),
            entry("geom", "geometry"),
            entry("tesc", "hull"),
            entry("tese", "domain"),
            entry("mesh", "mesh"),
            entry("task", "amplification"),
            entry("rgen", "raygen"),
            entry("rint", "intersection"),
            entry("rahit", "anyhit"),
            entry("rchit", "closesthit"),
            entry("rmiss", "miss"),
            entry("rcall", "callable"));

    private static final Set<String> OTHERS = Set.of("slang", "hlsl", "glsl");
    private static final Set<String> HEADERS = Set.of("slangh", "hlsli", "fxh", "h", "inc", "glsli", "glslh");

    public static Dialect of(String file) {
        String extension = extension(file);
        return extension.startsWith("glsl") || STAGES.containsKey(extension)
                ? GLSL
                : extension.startsWith("hlsl") || extension.startsWith("fx") ? HLSL : SLANG;
    }

    /** Whether a search of a folder takes it. A header is read where it is included. */
    public static boolean isCompiled(String file) {
        return OTHERS.contains(extension(file)) || STAGES.containsKey(extension(file));
    }

    public static boolean isSource(String file) {
        return isCompiled(file) || HEADERS.contains(extension(file));
    }

    /** That of a.frag or a.frag.hlsl; "" for any other. */
    static String stageOf(String file) {
        String stem = OTHERS.contains(extension(file)) ? file.substring(0, file.lastIndexOf('.')) : file;
        return STAGES.getOrDefault(extension(stem), "");
    }

    private static String extension(String file) {
        return file.indexOf('.') < 0
                ? ""
                : file.substring(file.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    /** What its usual compiler defines. */
    Map<String, String> macros() {
        return switch (this) {
            case SLANG -> Map.of("__SLANG__", "1", "__SLANG_COMPILER__", "1");
            case HLSL -> Map.of("__hlsl_dx_compiler", "1", "__HLSL_VERSION", "2021");
            case GLSL -> Map.of();
        };
    }

    /** Whether Slang's compiler is what takes it to a target, so that its limits count. */
    boolean goesThroughSlang(Language target) {
        return this == SLANG || (this == HLSL && target != Language.HLSL && target != Language.SPIRV);
    }
}
