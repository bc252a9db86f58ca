package capscope.tests.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.app.ui.state.AppState;
import capscope.graph.guide.Language;
import capscope.tests.StandInSlangc;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ScanJourneyTest extends Journey {
    @Override
    void prepare(AppState fresh) {}

    private Path openProject() throws IOException, TimeoutException {
        Path shaders = Files.createDirectory(folder.resolve("shaders"));
        Files.writeString(shaders.resolve("leaves.slang"), StandInSlangc.resource("leaves.slang"));
        Files.writeString(shaders.resolve("rays.slang"), "[numthreads(1, 1, 1)] void trace() { RayQuery<0> query; }");
        open(shaders);
        await(() -> state.shaders.facts.get().isPresent());
        return shaders;
    }

    @Test
    void fromAFolderToItsFirstBlockerAndTheFix() throws IOException, TimeoutException {
        Path shaders = openProject();
        assertThat(rows("#entries").get(0)).startsWith("The whole project | 2 entry points | SM 6.5, rays.slang");
        assertThat(text("#project-summary")).contains("Ray queries", "Windows 28% of 641");
        clickOn(cell("#entries", 1, 5));
        assertThat(text("#entry-details"))
                .contains("Metal: blocked", "shade > cutOut", "7  clip(colour.a - 0.5);", "discard");
        Files.writeString(
                shaders.resolve("leaves.slang"),
                StandInSlangc.resource("leaves.slang").replace("clip(colour.a - 0.5)", "if (colour.a < 0.5) discard"));
        await(() -> state.shaders.entries.get().get(0).features().stream()
                .anyMatch(use -> use.feature().id().equals("discard")));
        assertThat(text("#entry-details")).contains("Metal: clear");
        enter("#scan-floor", "sm_6_0");
        type(KeyCode.ENTER).clickOn("Problems only");
        assertThat(rows("#entries"))
                .hasSize(2)
                .last()
                .isEqualTo("rays.slang | trace (compute) | needs SM 6.5, rays.slang:1");
        clickOn("what costs the most");
        assertThat(rows("#blockers").get(0)).startsWith("Ray queries").endsWith("rays.slang");
    }

    @Test
    void theCompilerRunsOnlyOnAClickAndAnEditTakesItsVerdictBack() throws IOException, TimeoutException {
        StandInSlangc slangc = StandInSlangc.in(folder.resolve("tool"));
        Path shaders = openProject();
        assertThat(slangc.runs()).isEmpty();
        interact(() -> state.shaders.compile(slangc.script(), List.of(Language.HLSL, Language.METAL)));
        clickOn(cell("#entries", 1, 5));
        assertThat(text("#entry-details")).contains("Metal: fails", "slangc: entrypoint 'shade'");
        Files.writeString(shaders.resolve("leaves.slang"), "\n" + StandInSlangc.resource("leaves.slang"));
        await(() -> state.shaders.entries.get().get(0).line() == 13);
        assertThat(text("#entry-details")).contains("Metal: blocked");
        clickOn(cell("#entries", 2, 2));
        assertThat(text("#entry-details")).contains("HLSL: compiles");
    }
}
