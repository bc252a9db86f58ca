package capscope.data.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import capscope.data.workspace.Workspace.Listing;
import capscope.data.workspace.Workspace.Measure;
import capscope.data.workspace.Workspace.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkspaceTest {
    @TempDir
    Path folder;

    private static Workspace pins(String... names) {
        return new Workspace(Map.of(), Map.of(Listing.PINS, List.of(names)), Map.of());
    }

    private static Workspace under(Path root, String source) {
        return new Workspace(
                Map.of(Setting.SOURCE, root + source, Setting.LINE, "\"é\" + a", Setting.SDK, ""),
                Map.of(
                        Listing.MODULES,
                        List.of(root.resolve("out/a b.spv").toString()),
                        Listing.DEVICES,
                        List.of("this", root.resolve("gpu.json").toString())),
                Map.of(Measure.BROWSER, 0.25));
    }

    @Test
    void aWorkspaceComesBackAndMovesWithItsFolder() throws IOException {
        int count = 0;
        for (String source : List.of("/my.capdef", "/slang@origin/main", "@HEAD@{1}", "")) {
            Path old = folder.resolve("old" + count++);
            Path file = Files.createDirectories(old.resolve("team")).resolve("w.capscope");
            WorkspaceFiles.write(file, under(old, source));
            assertThat(WorkspaceFiles.read(file)).isEqualTo(under(old, source));
            assertThat(Files.readString(file)).contains("\".." + source + "\"", "\"../out/a b.spv\"");
            Path moved = Files.move(old, folder.resolve("new" + count));
            assertThat(WorkspaceFiles.read(moved.resolve("team/w.capscope"))).isEqualTo(under(moved, source));
        }
    }

    @Test
    void twoCopiesKeepEachOthersAdditionsAndRemovals() {
        new SessionFile(folder).save(pins("a", "b"));
        SessionFile one = new SessionFile(folder).load();
        SessionFile two = new SessionFile(folder).load();
        one.save(pins("b", "c"));
        two.save(pins("a", "b", "d"));
        one.save(pins("b", "c", "e"));
        two.save(pins("a", "d"));
        assertThat(new SessionFile(folder).load().last().lists().get(Listing.PINS))
                .containsExactlyInAnyOrder("c", "d", "e");
    }

    @Test
    void aDamagedOrNewerFileIsReportedAndNeverOverwritten() throws IOException {
        int kept = 0;
        for (String text : List.of(
                "",
                "{\"capscope_workspace\":1,",
                "[]",
                "{\"capscope_workspace\":1}{}",
                "{\"capscope_workspace\":1,\"pins\":[3]}",
                "{\"capscope_workspace\":2}")) {
            String cause = text.contains("2") ? "newer" : "damaged";
            Path file = Files.writeString(folder.resolve("session.capscope"), text);
            assertThatThrownBy(() -> WorkspaceFiles.write(file, pins("a"))).hasMessageContaining(cause);
            SessionFile session = new SessionFile(folder).load();
            session.save(pins("a"));
            String aside = "session-kept-" + ++kept + ".capscope";
            assertThat(session.takeNotices()).contains(cause, aside);
            assertThat(folder.resolve(aside)).hasContent(text);
            assertThat(WorkspaceFiles.read(file)).isEqualTo(pins("a"));
        }
    }
}
