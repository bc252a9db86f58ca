package capscope.data.sources;

import capscope.data.capdef.Capdef;
import capscope.data.io.FileErrors;
import capscope.data.io.Progress;
import capscope.data.io.TextFiles;
import capscope.graph.text.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.*;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** Reads a repository through the {@code git} program. Only {@link #commit} passes on a user's text. */
record Git(Path folder, Progress progress) {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(60);

    String commit(String revision) {
        // Two steps, as a suffix would become part of a search such as :/text.
        String object = run("find revision '" + revision + "'", "rev-parse", "--verify", "--end-of-options", revision)
                .strip();
        if (!object.matches("\\p{XDigit}+")) {
            throw new InputException("'" + revision + "' is not a single revision");
        }
        return run("find a commit for '" + revision + "'", "rev-parse", "--verify", object + "^{commit}")
                .strip();
    }

    String describe(String commit) {
        return run("name " + commit, "describe", "--tags", "--always", "--match=v[0-9]*", commit)
                .strip();
    }

    List<String> names(String commit, String path) {
        return run("list " + path, "ls-tree", "--full-tree", "--name-only", commit, path + "/")
                .lines()
                .map(line -> line.substring(line.lastIndexOf('/') + 1))
                .toList();
    }

    String read(String commit, String path) {
        return run("read " + path, "cat-file", "blob", commit + ":" + path);
    }

    private String run(String purpose, String... arguments) {
        Process process = start(arguments);
        try {
            process.getOutputStream().close();
            Future<String> errors = drain(process.getErrorStream());
            String output = Waiting.until(drain(process.getInputStream()), TIME_LIMIT, progress, () -> -1);
            if (Waiting.until(process.onExit(), TIME_LIMIT, progress, () -> -1).exitValue() != 0) {
                throw new IOException("git says: "
                        + Waiting.until(errors, TIME_LIMIT, progress, () -> -1).strip());
            }
            return output;
        } catch (IOException failure) {
            throw FileErrors.cannot(purpose, "in " + folder, failure);
        } finally {
            process.destroy();
        }
    }

    private Process start(String... arguments) {
        List<String> command =
                new ArrayList<>(List.of("git", "-C", folder.toAbsolutePath().toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command);
        // Inside a git hook these name another repository.
        builder.environment().keySet().removeAll(Set.of("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR"));
        builder.environment().put("GIT_TERMINAL_PROMPT", "0");
        try {
            return builder.start();
        } catch (IOException failure) {
            throw FileErrors.cannot("run", "git, which FOLDER@REVISION needs", failure);
        }
    }

    private Future<String> drain(InputStream stream) {
        FutureTask<String> text =
                new FutureTask<>(() -> TextFiles.read(stream, "a file in " + folder, Capdef.LIMIT_MEGABYTES));
        Thread reader = new Thread(text, "git");
        reader.setDaemon(true);
        reader.start();
        return text;
    }
}
