package capscope.data.open;

import capscope.data.io.Progress;
import capscope.data.io.TextFiles;
import capscope.graph.text.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** What another program printed, and its exit code. */
public record Program(int code, String output, String errors) {
    private static final int LIMIT_MEGABYTES = 32;

    /** Runs it to its end, with nothing on its input. {@code whenAbsent} is the error if it cannot start. */
    public static Program run(ProcessBuilder command, String whenAbsent, int limitSeconds, Progress progress)
            throws IOException {
        Process process;
        try {
            process = command.start();
        } catch (IOException absent) {
            throw new InputException(whenAbsent, absent);
        }
        try {
            process.getOutputStream().close();
            String name = "the output of " + command.command().get(0);
            Future<String> errors = drain(process.getErrorStream(), name);
            Duration limit = Duration.ofSeconds(limitSeconds);
            String output = Waiting.until(drain(process.getInputStream(), name), limit, progress, () -> -1);
            return new Program(
                    Waiting.until(process.onExit(), limit, progress, () -> -1).exitValue(),
                    output,
                    Waiting.until(errors, limit, progress, () -> -1));
        } finally {
            // A wrapper script may have started the real program.
            if (process.isAlive()) {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
            }
            process.destroyForcibly();
        }
    }

    private static Future<String> drain(InputStream stream, String name) {
        FutureTask<String> text = new FutureTask<>(() -> TextFiles.read(stream, name, LIMIT_MEGABYTES));
        Thread reader = new Thread(text, "program");
        reader.setDaemon(true);
        reader.start();
        return text;
    }
}
