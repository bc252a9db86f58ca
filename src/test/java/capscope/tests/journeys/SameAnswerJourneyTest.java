package capscope.tests.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.app.ui.controls.TableGrid;
import capscope.data.capdef.Capdef;
import capscope.data.logs.Logs;
import capscope.data.modules.TestModules;
import capscope.graph.spirv.grammar.SpirvVersion;
import capscope.graph.text.Names;
import capscope.tests.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;

/** Each question gets the same answer from the window as from its command. */
class SameAnswerJourneyTest extends Journey {
    private static final String SHOWN = "--target=hlsl,glsl,spirv,metal,cuda";

    private static String printed(String... arguments) {
        Run run = Run.of(Stream.concat(
                        Stream.of(arguments),
                        Stream.of("--capdef=builtin").filter(unused -> !arguments[0].equals("diff")))
                .toArray(String[]::new));
        assertThat(run.out()).as(run.err()).isNotEmpty();
        return run.out();
    }

    private String exported(String what, String format) throws IOException {
        Path file = willPick(folder.resolve("export." + format));
        clickOn("#export");
        if (what.equals("Result")) {
            clickOn("Calculator result");
        }
        clickOn(what + " as " + format + "…", Motion.HORIZONTAL_FIRST);
        settle();
        return Files.readString(file);
    }

    private void assertExports(String what, String... command) throws IOException {
        settle();
        for (String format : List.of("JSON", "CSV")) {
            assertThat(exported(what, format))
                    .isEqualTo(printed(Stream.concat(Stream.of(command), Stream.of("--format=" + format))
                            .toArray(String[]::new)));
        }
    }

    /** The window has more, such as links, but all the words of the command's text. */
    private void assertShows(String part, String printed) {
        assertThat(Names.fold(text(part)))
                .contains(Stream.of(printed.split("[\\s:,()·]+"))
                        .map(Names::fold)
                        .filter(word -> !word.equals("for"))
                        .toList());
    }

    private Path module(String name, String... capabilities) throws IOException {
        return Files.write(
                folder.resolve(name), TestModules.declaring(SpirvVersion.FIRST, List.of(capabilities), List.of()));
    }

    @Test
    void matrixAndCalculator() throws IOException {
        enter("#calculator", "missing(sm_6_0, rayquery)");
        assertExports("Result", "calc", "missing(sm_6_0, rayquery)", SHOWN);
        showSlangsMatrix();
        assertExports("Matrix", "matrix", "--reach");
    }

    @Test
    void comparisonAndTimeline() throws IOException {
        clickOn("#tab-compare");
        assertExports("Compare", "compare", "sm_6_5", "sm_6_6");
        clickOn("Timeline");
        assertExports("Compare", "timeline");
    }

    @Test
    void nameAndGraph() throws IOException {
        pick("GL_EXT_mesh_shader");
        assertShows("#inspector", printed("show", "GL_EXT_mesh_shader", SHOWN));
        clickOn("#graph-depth").clickOn("all");
        assertThat(exported("Graph", "DOT")).isEqualTo(printed("graph", "GL_EXT_mesh_shader", SHOWN));
    }

    @Test
    void diff() throws IOException {
        Path more = Files.writeString(
                folder.resolve("more.capdef"), Capdef.builtIn().source().text() + "alias novelty = hlsl;");
        clickOn("#tab-diff");
        enter("#diff-source", more.toString());
        type(KeyCode.ENTER);
        assertExports("Diff", "diff", more.toString(), "builtin", SHOWN);
    }

    @Test
    void lintAndItsRuleForWhatDoesNotLoad() throws Exception {
        clickOn("#tab-definitions");
        await(() -> !lookup("#definitions-panel")
                .queryAs(TableGrid.class)
                .getItems()
                .isEmpty());
        assertExports("Definitions", "lint");

        append("alias a = b;");
        await(() ->
                lookup("#definitions-panel").queryAs(TableGrid.class).getItems().size() == 1);
        Path broken = Files.writeString(folder.resolve("broken.capdef"), "alias a = b;");
        assertThat(List.of(
                        exported("Definitions", "JSON"),
                        Run.of("lint", "--capdef", broken.toString(), "--format=json")
                                .out()))
                .allMatch(json -> json.contains("\"rule\":\"load-error\""));
    }

    @Test
    void aSpirvItemHasTheSameWaysEverywhere() throws IOException {
        String name = "ShaderViewportIndexLayerEXT";
        clickOn("#tab-spirv");
        enter("#spirv-filter", name);
        assertExports("SPIR-V", "spirv", name);

        clickOn(cell("#spirv", 0, 0));
        assertShows("#inspector", printed("spirv", name));
        String[] ways = {"VK_EXT_shader_viewport_index_layer", "VK_NV_viewport_array2", "shaderOutputLayer"};
        assertThat(text("#inspector")).contains(ways);
        assertThat(printed("module", module("a.spv", "Shader", name).toString(), "--device=vulkan-1.1"))
                .contains(ways);
    }

    @Test
    void modulesKeepTheirShapeUnderAFilter() throws IOException {
        String kernel = module("kernel.spv", "Shader", "Addresses").toString();
        String wide = module("wide.spv", "Shader", "Int64").toString();
        open(folder);
        clickOn("#device-menu").clickOn("Add core Vulkan 1.3");
        assertExports("Shaders", "module", kernel, wide, "--device=vulkan-1.3");

        enter("#modules-filter", "kernel");
        assertThat(exported("Shaders", "JSON"))
                .isEqualTo(printed("module", kernel, "--device=vulkan-1.3", "--format=json"));
        clickOn(cell("#modules", 0, 2));
        assertThat(List.of(
                        text("#module-details").replace(" :", ":"), printed("module", kernel, "--device=vulkan-1.3")))
                .allMatch(words -> words.contains("Addresses: not allowed in Vulkan"));
    }

    @Test
    void whatToEnable() throws IOException {
        Path wide = module("wide.spv", "Shader", "Int64");
        open(wide);
        clickOn("copy C code");
        assertThat(onUi(() -> Clipboard.getSystemClipboard().getString()))
                .isEqualTo(printed("module", wide.toString(), "--enable=1.3", "--format=c"));
    }

    @Test
    void aFolderOfReportsIsDevices() throws IOException {
        Path reports = Files.createDirectory(folder.resolve("gpus"));
        Files.writeString(reports.resolve("a.json"), TestModules.profile("Wide", Map.of("shaderInt64", true)));
        Files.writeString(reports.resolve("b.json"), TestModules.profile("Narrow", Map.of("shaderInt64", false)));
        open(reports);
        assertExports("Devices", "reach", "ser", "--reports", reports.toString());
        clickOn("Side by side");
        assertExports("Devices", "device", reports.toString());
    }

    @Test
    void anHlslFileIsSourceWithFunctions() throws IOException {
        Path source = Files.writeString(folder.resolve("a.hlsl"), "[require(hlsl, sm_6_5)] void trace() {}");
        open(source);
        pick("trace");
        assertThat(text("#inspector")).contains("void trace()", "SM 6.5");
        assertThat(printed("function", "trace", "--source", source.toString())).contains("void trace()", "SM 6.5");
        assertThat(onUi(state.notices.problem::get)).isEmpty();
    }

    @Test
    void errors() throws IOException {
        Path log = Files.writeString(folder.resolve("build.log"), Logs.tooLow("blur", "ps_5_0", "sm_6_1"));
        open(log);
        assertExports("Errors", "explain", log.toString());
        assertShows("#explanations", printed("explain", log.toString()));
    }
}
