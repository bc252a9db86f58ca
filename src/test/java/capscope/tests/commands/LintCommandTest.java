package capscope.tests.commands;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.tests.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LintCommandTest {
    @Test
    void loadErrorsAreFindings(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("bad.capdef"), "def a;\nalias b = nowhere;\n");
        Run run = Run.of("lint", "--capdef", file.toString(), "--format", "json");
        assertThat(run.code()).isEqualTo(1);
        assertThat(run.jsonArray().get(0)).containsEntry("severity", "error").containsEntry("line", 2);
        assertThat(Run.of("lint", "--capdef", folder.resolve("absent.capdef").toString())
                        .code())
                .isEqualTo(2);
    }
}
