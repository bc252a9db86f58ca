package capscope.tests.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class WaysInJourneyTest extends Journey {
    private void indexShader() throws IOException {
        open(Files.writeString(folder.resolve("ripple.slang"), """
                [require(hlsl)] [require(metal)]
                float ripple(float x) { return x; }
                [require(hlsl, sm_6_0)]
                float2 ripple(float2 x) { return x; }
                [require(rayquery)]
                void probe() {}
                void plain() {}
                """));
    }

    @Test
    void fromAFunctionToItsTargets() throws IOException {
        enter("#search", "ripple");
        assertThat(text(".suggestions")).contains("checkout", "release");
        indexShader();
        pick("ripple");
        assertThat(text("#inspector")).contains("float2 ripple", "ripple.slang, line 4", "declared");
        showSlangsMatrix();
        assertThat(rows("#matrix"))
                .filteredOn(row -> row.startsWith("ripple"))
                .satisfiesExactly(
                        scalar -> assertThat(scalar)
                                .matches("[^|]*\\| any version \\|[^|]*\\|[^|]*\\| any version \\|.*"),
                        vector -> assertThat(vector).contains("SM 6.0").doesNotContain("any version"));
        pick("plain");
        assertThat(rows("#matrix"))
                .filteredOn(row -> row.startsWith("plain"))
                .singleElement()
                .asString()
                .contains("not restricted by Slang")
                .doesNotContain("any version");

        enter("#calculator", "probe + ripple#2");
        assertThat(text("#card-hlsl")).contains("SM 6.3");
        pick("rayquery");
        assertThat(text("#inspector")).contains("Functions that need it", "probe");
    }

    @Test
    void fromAPastedErrorToTheFix() {
        interact(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, """
                building 3 shaders
                warning[E41012]: entry point 'main' uses additional capabilities that are not part of the specified
                profile 'sm_6_0'. The profile setting is automatically updated to include these capabilities: 'sm_6_6'
                """)));
        clickOn("#search").push(KeyCode.CONTROL, KeyCode.V);
        settle();
        assertThat(text("#explanations")).contains("1 distinct problem", "-profile sm_6_6");
        clickOn("_sm_6_6");
        assertThat(text("#inspector-title")).isEqualTo("_sm_6_6");
    }

    @Test
    void aLogWithNothingInItSaysSo() throws IOException {
        clickOn("#tab-errors");
        willPick(Files.writeString(folder.resolve("build.log"), "all went well\n"));
        clickOn("Open a log…");
        assertThat(text("#explanations")).contains("no capability problem in");
    }
}
