package capscope.data.logs;

import static capscope.data.logs.Wordings.add;

import capscope.data.io.TextFiles;
import capscope.graph.explain.LogMessage;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** How DXC, glslang and SPIRV-Cross word each error in their sources, and Direct3D 12 and Metal in published logs. */
final class ToolWordings {
    private static final String PROFILE = "[a-z]{2,3}_\\d_\\d{1,2}";
    /** A character of SPIRV-Cross's message, which may go on in a wrapped line or with "Use MSL 3.1". */
    private static final String IN_SENTENCE = "(?:[^.:\\n]|\\.(?=\\w|\\sUse\\s)|\\n(?=[a-z\\d]|MSL|Metal))";

    /** The fields that are known by their form. */
    static final Map<String, Pattern> SHAPES = Map.of(
            "release", Pattern.compile("\\d\\.\\d{1,2}"),
            "shader", Pattern.compile(PROFILE + "(?:\\(\\w+\\))?"),
            "shaders", Pattern.compile("(?:" + PROFILE + ",\\s?)*" + PROFILE),
            "caller", Pattern.compile("'+[^']*'+"),
            "allowed", Pattern.compile("'[^']{1,80}'(?:(?:,|\\sor)\\s'[^']{1,80}')*"),
            "word", Pattern.compile("[a-z]+(?:-[a-z]+| control| evaluation)?"),
            "glsl", Pattern.compile("GL_\\w+(?:\\sGL_\\w+)*"),
            "standard", Pattern.compile("(?:[a-z]+-)?metal\\d\\.\\d"),
            "versioned", sentence("(?:MSL|Metal)\\s\\d\\.\\d"),
            "refusal", sentence("MSL|Metal", "(?:not|n't|only|[Uu]n)\\s?(?:yet\\s)?support"));

    private ToolWordings() {}

    private static Pattern sentence(String... parts) {
        StringBuilder pattern = new StringBuilder();
        for (String part : parts) {
            pattern.append("(?=" + IN_SENTENCE + "{0,200}?(?:" + part + "))");
        }
        return Pattern.compile(pattern + IN_SENTENCE + "{1,200}");
    }

    static void addAll() {
        dxc();
        opcodes();
        add(LogMessage.Type.D3D_MODEL, "Shader must be {shaders}. Shader version provided: {shader}");
        add(LogMessage.Type.D3D_FEATURE, "Shader uses {what}, but the device does not support");
        glslang();
        metal();
    }

    private static void implying(LogMessage.Type type, String template, Map<String, String> implied) {
        Wordings.put(Wordings.Role.MESSAGE, type, template, implied);
    }

    private static void dxc() {
        add(
                LogMessage.Type.DXC_MODEL,
                "intrinsic {what} potentially used by {caller} requires shader model {release}",
                "Intrinsic {what} potentially used by {caller} requires derivatives - shader model {release}",
                "overload of intrinsic {what} requires shader model {release}",
                "attribute {what} requires shader model {release}",
                "non-zero value for the {what} requires shader model {release}",
                "potential misuse of built-in constant '{what}' in shader model {shader}; introduced in shader model {release}",
                "potential misuse of built-in type '{what}' in shader model {shader}; introduced in shader model {release}",
                "opcode '{what}' should only be used in 'Shader Model {release}+'",
                "{what} option is only allowed for shader model {release}",
                "Function uses {what} in compute-model shader, which is only supported in shader model {release}",
                "{what} requires SM {release} or later",
                "16 bit {what} require Shader Model {release}",
                "requires shader model {release} or",
                "Function uses features incompatible with the shader model");
        implying(
                LogMessage.Type.DXC_MODEL,
                "WaveSize only takes multiple arguments in Shader Model {release}",
                Map.of("what", "WaveSize range"));
        add(
                LogMessage.Type.DXC_16_BIT,
                "{what} is only supported with -enable-16bit-types",
                "enable-16bit-types is only allowed for shader model");
        add(
                LogMessage.Type.DXC_LANGUAGE,
                "{what} is only allowed for HLSL {year} and above",
                "{what} is only allowed for HLSL {last} and lower",
                "{what} is a HLSL {year} feature",
                "{what} is unsupported in HLSL before {year}",
                "on intrinsic {what} requires HLSL version {year}");
        add(
                LogMessage.Type.DXC_ENVIRONMENT,
                "Vulkan {vulkan} with SPIR-V {spirv} is required for {what} but not permitted",
                "Vulkan {vulkan} is required for {what} but not permitted",
                "SPIR-V {spirv} is required for {what} but not permitted",
                "unknown is required for {what} but not permitted");
        add(LogMessage.Type.DXC_EXTENSION, "SPIR-V extension '{name}' required for {what} but not permitted");
        add(
                LogMessage.Type.WRONG_STAGE,
                "{what} is unavailable in shader stage '{stage}' (requires {allowed})",
                "builtin unavailable in shader stage '{stage}' (requires {allowed})",
                "opcode '{what}' should only be used in {allowed}");
    }

    /** The validator names neither the shader model nor the stages that an operation needs. */
    private static void opcodes() {
        String rest = " not valid in shader model {shader}";
        for (String line : TextFiles.resource(ToolWordings.class, "dxil-operations.tsv")
                .lines()
                .toList()) {
            String[] row = line.split("\t", -1);
            for (String name : line.startsWith("#") ? new String[0] : row[2].split(" ", -1)) {
                implying(
                        LogMessage.Type.DXC_OPCODE,
                        "Opcode " + name + rest,
                        Map.of("what", name, "release", row[0], "stages", row[1].replace(' ', '|')));
            }
        }
        add(LogMessage.Type.DXC_OPCODE, "Opcode {what}" + rest);
    }

    private static void glslang() {
        add(
                LogMessage.Type.GLSL_EXTENSION,
                "'{what}' : required extension not requested: Possible extensions include: {glsl}",
                "'{what}' : required extension not requested: {glsl}",
                "'{what}' : required extension not requested:");
        add(LogMessage.Type.GLSL_UNKNOWN_EXTENSION, "'#extension' : extension not supported: {glsl}");
        add(
                LogMessage.Type.GLSL_VERSION,
                "'{what}' : not supported for this version or the enabled extensions",
                "#version: {what} require es profile with version {es} or non-es profile with version {desktop}",
                "#version: {what} require es profile with version {es} or above, or non-es profile with version {desktop}",
                "#version: {what} require non-es profile with version {desktop}",
                "#version: {what} require version {desktop} or higher");
        add(LogMessage.Type.GLSL_PROFILE, "'{what}' : not supported with this profile: {word}");
        add(
                LogMessage.Type.GLSL_SPIRV,
                "'{what}' : requires SPIR-V {release}",
                "'{what}' : not supported for current targeted SPIR-V version");
        add(LogMessage.Type.WRONG_STAGE, "'{what}' : not supported in this stage: {word}");
    }

    private static void metal() {
        add(
                LogMessage.Type.METAL_STANDARD,
                "'{what}' attribute requires Metal language standard {standard}",
                "'{what}' attribute requires metal language to be {release}",
                "requires Metal language standard {standard}");
        add(LogMessage.Type.NOT_IN_METAL, "'{what}' is not supported in Metal");
        for (List<String> tool : List.of(
                List.of("MoltenVK", "SPIR-V to MSL conversion error:"),
                List.of("SPIRV-Cross", "SPIRV-Cross threw an exception:"))) {
            implying(LogMessage.Type.MSL_VERSION, tool.get(1) + "{versioned}", Map.of("tool", tool.get(0)));
            implying(LogMessage.Type.NOT_IN_METAL, tool.get(1) + "{refusal}", Map.of("tool", tool.get(0)));
        }
    }
}
