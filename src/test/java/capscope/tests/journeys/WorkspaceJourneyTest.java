package capscope.tests.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.data.io.Folders;
import capscope.data.io.TextFiles;
import capscope.data.workspace.SessionFile;
import capscope.data.workspace.Workspace;
import capscope.data.workspace.WorkspaceFiles;
import capscope.tests.sources.GitHubStandIn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorkspaceJourneyTest extends Journey {
    @Test
    void aVersionOneFileOpensWithoutADownloadAndIsSavedWhole() throws IOException {
        try (GitHubStandIn github = new GitHubStandIn(folder)) {
            github.publish();
            interact(() -> shell.resume(new SessionFile(Folders.settings()).load()));
            Path sample = Files.writeString(
                    folder.resolve("team.capscope"), TextFiles.resource(getClass(), "version-1.capscope"));
            interact(() -> shell.openArguments(List.of(sample.toString())));
            settle();
            assertThat(text("#download")).contains("not in the cache");
            assertThat(github.requests).isEmpty();
            assertThat(rows("#matrix")).anyMatch(row -> row.contains("not_defined_here") && row.contains("unknown"));

            Path copy = willPick(folder.resolve("copy.capscope"));
            clickOn("_File").clickOn("Save workspace…");
            settle();
            shell.saveSession();
            Workspace expected = WorkspaceFiles.read(sample);
            for (Workspace saved : List.of(
                    WorkspaceFiles.read(copy),
                    new SessionFile(Folders.settings()).load().last())) {
                assertThat(saved.settings()).containsAllEntriesOf(expected.settings());
                assertThat(saved.lists()).containsAllEntriesOf(expected.lists());
            }
        }
    }
}
