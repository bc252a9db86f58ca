package capscope.data.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import capscope.graph.text.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class FileWatchTest {
    @TempDir
    Path folder;

    /** What the watched file held at each report. */
    private final BlockingQueue<String> seen = new LinkedBlockingQueue<>();

    private FileWatch watch(Path path, Path read) {
        return new FileWatch(
                List.of(path),
                file -> file.toString().endsWith(".spv"),
                FileWatch.SETTLE_MILLIS,
                () -> {
                    try {
                        seen.add(TextFiles.read(read, 1));
                    } catch (InputException missing) {
                        seen.add("missing");
                    }
                },
                failure -> seen.add(failure.getMessage()));
    }

    private void await(String content) throws InterruptedException {
        String next = "";
        while (!content.equals(next)) {
            next = seen.poll(60, TimeUnit.SECONDS);
            assertThat(next).as("a report of " + content).isNotNull();
        }
    }

    @Test
    void aFolderIsFollowedThroughACleanBuild() throws Exception {
        Path build = folder.resolve("build");
        Path module = build.resolve("out/deep/a.spv");
        FileWatch watch = watch(build.resolve("out"), module);
        try (watch) {
            for (String round : List.of("one", "two")) {
                AtomicFiles.store(module, round.getBytes(UTF_8));
                await(round);
                Files.writeString(module, round + " again");
                await(round + " again");
                Files.move(build, folder.resolve(round));
                await("missing");
            }
        }
    }

    @Test
    void aLinkIsFollowedToWhereverItLeadsNow() throws Exception {
        Path first = Files.writeString(folder.resolve("first"), "");
        Path second = Files.writeString(folder.resolve("second"), "second");
        Path out = Files.createDirectory(folder.resolve("out"));
        Path link = Files.createSymbolicLink(out.resolve("a.spv"), first);
        Files.createSymbolicLink(out.resolve("circle"), out);
        FileWatch watch = watch(out, link);
        try (watch) {
            Files.writeString(first, "changed");
            await("changed");
            Files.delete(link);
            Files.createSymbolicLink(link, Path.of("../second"));
            await("second");
            AtomicFiles.write(second, "replaced");
            await("replaced");
        }
    }
}
