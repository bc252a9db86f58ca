package capscope.tests.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.app.ui.state.AppState;
import capscope.tests.Run;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** The window as it first opens. */
class GuideJourneyTest extends Journey {
    @Override
    void prepare(AppState fresh) {}

    @Test
    void opensOnAFeature() {
        assertThat(text("#inspector"))
                .contains("Ray queries", "SM 6.5", "Evidence: DXC", "dxc -T cs_6_5", "TraceRayInline");
        assertThat(text("#browser"))
                .contains("Ray tracing", "Callable shaders", "Slang's names")
                .doesNotContain("rayquery");
        assertThat(text("#card-spirv")).contains("SPIR-V 1.4", "Float16");
    }

    @Test
    void searchFindsAFeatureAndAShaderModel() {
        pick("variable rate shading");
        assertThat(text("#requirement-hlsl")).contains("SM 6.4");
        pick("shader model 6.8");
        assertThat(text("#inspector")).contains("SM 6.8 adds", "Work graphs");
    }

    @Test
    void aSlangNameLeadsBackToItsFeature() {
        pick("rayquery");
        assertThat(text("#inspector")).contains("DXC needs SM 6.5");
        clickOn(from(lookup("#inspector")).lookup("Ray queries").<Node>query());
        assertThat(text("#inspector-title")).isEqualTo("Ray queries");
    }

    @Test
    void oneDragComparesTwoModels() {
        clickOn("#tab-compare");
        settle();
        drag("#version-sm_6_1").dropTo("#version-sm_6_2");
        assertThat(rows("#comparison").get(0)).matches("HLSL \\|.*\\| 16-bit floats \\| no \\| gained.*");
    }

    @Test
    void theTimelineExportsAsTheCommandsSlide() throws IOException {
        clickOn("#tab-compare").clickOn("Timeline");
        settle();
        clickOn("#version-sm_6_0");
        assertThat(text("#timeline")).contains("SM 6.10", "Work graphs").doesNotContain("SM 5.0");
        Path slide = willPick(folder.resolve("window.png"));
        clickOn("#export").clickOn("Compare as PNG…");
        settle();

        Run.of("timeline", "--from=6.0", "-o", folder.resolve("command.png").toString());
        assertThat(slide).hasSameBinaryContentAs(folder.resolve("command.png"));
        assertThat(ImageIO.read(slide.toFile()).getWidth()).isEqualTo(1920);
    }

    @Test
    void theMatrixIsTheGuideAndExportsAsItsCommand() throws IOException {
        clickOn("#tab-matrix").clickOn("#target-wgsl");
        assertThat(rows("#matrix")).anyMatch(row -> row.matches("16-bit floats \\| SM 6.2.*\\| yes, f16.*"));
        for (String format : List.of("CSV", "JSON")) {
            Path file = willPick(folder.resolve("guide." + format));
            clickOn("#export").clickOn("Matrix as " + format + "…");
            settle();
            assertThat(file)
                    .content(StandardCharsets.UTF_8)
                    .isEqualTo(Run.of("features", "--reach", "--format", format).out());
        }
    }
}
