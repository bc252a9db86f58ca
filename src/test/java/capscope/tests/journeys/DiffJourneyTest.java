package capscope.tests.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.data.capdef.Capdef;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffJourneyTest extends Journey {
    @Test
    void compareFilterAndSwap(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("other.capdef"),
                Capdef.builtIn().source().text() + "\nalias only_there = hlsl;\nalias also_there = glsl;\n");
        clickOn("#tab-diff");
        settle();
        assertThat(rows("#diff")).isEmpty();
        willPick(file);
        clickOn("File…");
        settle();
        assertThat(text("#diff-summary")).contains("2 changes, 2 losses");
        clickOn("#diff-filter").write("only");
        settle();
        assertThat(rows("#diff")).hasSize(1);
        clickOn("#diff-swap");
        settle();
        assertThat(text("#diff-summary")).contains("2 changes, 0 losses");
    }
}
