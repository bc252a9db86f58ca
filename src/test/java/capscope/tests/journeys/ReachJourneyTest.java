package capscope.tests.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.app.ui.state.AppState;
import capscope.data.devices.TestReports;
import capscope.data.modules.TestModules;
import capscope.graph.spirv.grammar.SpirvVersion;
import capscope.tests.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.stage.PopupWindow;
import org.junit.jupiter.api.Test;

class ReachJourneyTest extends Journey {
    @Override
    void prepare(AppState fresh) {}

    private String chart() {
        settle();
        return onUi(lookup("#reach-chart").query()::getAccessibleText);
    }

    @Test
    void readsAShareAndItsTopBlocker() throws IOException {
        assertThat(text("#inspector")).contains("Windows 28% of 641", "2025-05-12");
        enter("#calculator", "int64 + doubles");
        assertThat(text("#card-reach")).contains("Windows 84% of 641", "Android 2% of 2,521", "2025-05-12");
        clickOn("#calculator-reach");
        assertThat(chart()).startsWith("Windows 84% of 641; Linux 83% of 502");
        assertThat(rows("#blockers").get(0)).matches("Doubles \\| 637 GPU models.*");
        clickOn("#reach-platform");
        settle();
        // The calculator's card has the same word.
        clickOn(lookup("Android")
                .match((Node node) -> node.getScene().getWindow() instanceof PopupWindow)
                .<Node>query());
        assertThat(chart()).isEqualTo("Android 2% of 2,521");
        Path slide = willPick(folder.resolve("window.png"));
        clickOn("#export").clickOn("Devices as PNG…");
        settle();
        Run.of(
                "reach",
                "int64 + doubles",
                "--platform=android",
                "-o",
                folder.resolve("command.png").toString());
        assertThat(slide).hasSameBinaryContentAs(folder.resolve("command.png"));
    }

    @Test
    void theMatrixHasAColumnOfBars() {
        clickOn("#tab-matrix");
        assertThat(rows("#matrix"))
                .anyMatch(row -> row.matches("Ray queries \\|.*\\| Windows 28%, Android 7%"))
                .anyMatch(row -> row.matches("8-bit floats \\|.*\\| Windows \\?, Android \\?"));
    }

    @Test
    void aFolderOfReportsBecomesTheFleetAndIsSaved() throws IOException {
        Path lab = TestReports.lab(folder.resolve("lab"));
        open(lab);
        pick("doubles");
        enter("#reach-items", "Int64");
        assertThat(text("#reach-summary")).isEqualTo("1 of 5 GPU models, and 1 unknown · the reports in lab");
        clickOn("By device");
        assertThat(rows("#blockers"))
                .startsWith("Doubles | Windows | no, Int64 | 4.json")
                .endsWith("Both | Windows | yes | 1.json");
        enter("#reach-items", "Int46");
        assertThat(text("#reach-notes")).contains("unknown name 'Int46'");
        Path saved = willPick(folder.resolve("team.capscope"));
        clickOn("File").clickOn("Save workspace…");
        settle();
        clickOn("#reach-reports").clickOn("Use the built-in figures");
        assertThat(text("#inspector")).contains("of 641");
        open(saved);
        assertThat(text("#inspector")).contains("Windows 50% of 4", "the reports in lab");
    }

    @Test
    void problemsOnlyLooksPastADeviceThatRunsNothing() throws IOException {
        Files.writeString(folder.resolve("gpu.json"), TestReports.desktop(1, "GPU", true, false));
        for (String capability : List.of("Int64", "Float64")) {
            Files.write(
                    folder.resolve(capability + ".spv"),
                    TestModules.declaring(SpirvVersion.of(1, 5), List.of("Shader", capability), List.of()));
        }
        open(folder);
        interact(() -> state.vulkan.deviceSources.add(List.of("vulkan-1.0")));
        clickOn("Problems only");
        assertThat(rows("#modules"))
                .containsExactly(
                        "Of 2 modules |  |  | 1 of 2, Float64 stops 1 | 0 of 2, SPIR-V 1.5 stops 2",
                        "Float64.spv | 1.5 | 0 of 2 | no, Float64 | no, SPIR-V 1.5, Float64 (unknown), not guaranteed by core Vulkan");
    }
}
