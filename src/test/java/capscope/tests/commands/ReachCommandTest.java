package capscope.tests.commands;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.data.devices.TestReports;
import capscope.data.modules.TestModules;
import capscope.graph.spirv.grammar.SpirvVersion;
import capscope.tests.Run;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReachCommandTest {
    @TempDir
    Path folder;

    private static Map<String, Object> json(String... arguments) {
        return Run.of(Stream.concat(Stream.of("reach", "--format=json"), Stream.of(arguments))
                        .toArray(String[]::new))
                .json();
    }

    private static int sum(Map<String, Object> answer, String key) {
        return Run.<List<Map<String, Object>>>at(answer, "platforms").stream()
                .mapToInt(each -> (Integer) each.get(key))
                .sum();
    }

    private static List<String> rows(Map<String, Object> answer, String list, String... keys) {
        return Run.<List<Map<String, Object>>>at(answer, list).stream()
                .map(each -> Stream.of(keys)
                        .map(key -> String.valueOf(each.get(key)))
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    @Test
    void aCapabilityDecidesWhereItsExtensionHasNoRow() {
        assertThat(Run.of("reach", "work-graphs").out()).contains("Windows  ?", "unknown for");
    }

    @Test
    void itemsCountTogetherAndBlockersByWhatComesBack() throws IOException {
        Map<String, Object> answer =
                json("Int64", "doubles", "--reports", TestReports.lab(folder).toString());
        assertThat(rows(answer, "platforms", "platform", "models", "yes", "no", "unknown"))
                .containsExactly("windows 4 1 3 0", "android 1 0 0 1");
        assertThat(rows(answer, "blockers", "name", "models")).containsExactly("doubles 3", "Int64 1");
        assertThat(rows(answer, "devices", "name", "verdict", "lacks"))
                .containsExactly(
                        "Doubles no [Int64]",
                        "Integers no [doubles]",
                        "More integers no [doubles]",
                        "Acme One (Silent) unknown [doubles]",
                        "Both yes []");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "int64 + doubles",
                "Int64,Float64",
                "shaderInt64 + VkPhysicalDeviceFeatures::shaderFloat64",
                "(int64) + (doubles + int64)"
            })
    void allSpellingsOfOneQuestionAgree(String item) {
        assertThat(json(item).get("platforms"))
                .isEqualTo(json("Int64", "Float64").get("platforms"));
    }

    @Test
    void aBlockerIsWorthWhatTheRestReachWithoutIt() {
        Map<String, Object> all = json("ray-queries + mesh-shaders + half-floats");
        assertThat(rows(all, "blockers", "name", "models").get(0))
                .isEqualTo("mesh-shaders " + (sum(json("ray-queries", "half-floats"), "yes") - sum(all, "yes")));
    }

    @Test
    void featuresOfDifferentStagesAreCountedAsOneProgram() {
        assertThat(sum(json("barycentrics + base-vertex"), "yes"))
                .isPositive()
                .isEqualTo(sum(json("barycentrics", "base-vertex"), "yes"));
        assertThat(sum(json("derivatives + compute"), "yes"))
                .isEqualTo(sum(json("compute-derivatives"), "yes"))
                .isLessThan(sum(json("derivatives"), "yes"));
    }

    @Test
    void whatIsNewerThanTheReportsIsUnknown() {
        assertThat(sum(json("VK_EXT_shader_float8"), "unknown")).isEqualTo(3767);
        assertThat(Run.of("reach", "float8").out())
                .contains("Unknown for all 3,767 GPU models", "2025-05-12")
                .doesNotContain("0%");
    }

    @Test
    void filtersNarrowTheDenominator() {
        Map<String, Object> arm = json("Int64", "--platform", "Android", "--vendor", "arm");
        Map<String, Object> recent = json("vulkan-1.3", "--vulkan", "1.3");
        assertThat(rows(arm, "platforms", "platform", "models")).containsExactly("android 897");
        assertThat(sum(recent, "models"))
                .isEqualTo(sum(recent, "yes"))
                .isEqualTo(sum(json("vulkan-1.3"), "yes"))
                .isLessThan(3767);
    }

    @Test
    void aBlockerNamesTheModulesThatNeedIt() throws IOException {
        for (String capability : List.of("Int64", "Float64")) {
            Files.write(
                    folder.resolve(capability + ".spv"),
                    TestModules.declaring(SpirvVersion.FIRST, List.of("Shader", capability), List.of()));
        }
        assertThat(rows(json(folder.toString()), "blockers", "name", "files"))
                .startsWith(
                        "Float64 [" + folder.resolve("Float64.spv") + "]",
                        "Int64 [" + folder.resolve("Int64.spv") + "]");
    }

    @Test
    void aBadReportIsNamedAndTheRestCount() throws IOException {
        Files.writeString(TestReports.lab(folder).resolve("6.json"), "{\"properties\": ");
        Run run = Run.of("reach", "Int64", "--reports", folder.toString());
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("6.json");
        assertThat(run.out()).contains("4 of 5 GPU models", "1 bad report");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            Int46; did you mean
            Int64 --platform beos; choose windows
            Int64 --vendor 3dfx; choose Qualcomm
            Int64 --vendor apple --platform linux; matches Linux · Apple
            Int64 --vulkan 2.0; choose 1.0
            Int64 --reports absent; no such file
            VK_KHR_surface; instance extension
            maxComputeSharedMemorySize; is a limit
            absent.spv; no such file
            """)
    void badInputGetsItsCauseAndNoFigure(String line, String cause) {
        Run run = Run.of(("reach " + line).split(" "));
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains(cause);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void thePictureIsOneSlideAndTheSheetHasNumbers() throws IOException {
        Path slide = folder.resolve("reach.png");
        Run.of("reach", "Int64", "Float64", "-o", slide.toString());
        BufferedImage picture = ImageIO.read(slide.toFile());
        assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(1920, 1080);
        assertThat(Run.of("reach", "Int64", "--format", "csv").out())
                .contains("platform,Windows,Windows,641,597,44,0,93.1,", "2025-05-12");
        assertThat(Run.of("matrix", "int64", "Float64", "--reach", "--format", "csv")
                        .out())
                .contains("Windows: yes of 641 GPU models", ",597,0,467,0,");
    }

    @Test
    void deviceTablesHaveTotalsThatFilesLeaveOut() throws IOException {
        Path lab = TestReports.lab(folder.resolve("lab"));
        for (int i = 0; i < 21; i++) {
            Files.write(
                    folder.resolve(i + ".spv"),
                    TestModules.declaring(
                            SpirvVersion.FIRST, i < 2 ? List.of("Shader", "Float64") : List.of("Shader"), List.of()));
        }
        assertThat(Run.of("module", folder.toString(), "--device", lab.toString())
                        .out())
                .contains("! 19 of 21", "Float64 stops 2", "2 of 5", "Integers: no; runs 19 of 21 modules");
        assertThat(Run.of("module", folder.toString(), "--device", lab.toString(), "--format", "csv")
                        .out())
                .doesNotContain(" of ")
                .hasLineCount(22);
    }
}
