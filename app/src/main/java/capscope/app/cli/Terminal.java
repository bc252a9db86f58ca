package capscope.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import capscope.data.io.Failures;
import capscope.data.io.Progress;
import capscope.data.io.Reads;
import capscope.graph.definitions.DefinitionsException;
import capscope.graph.text.Prose;
import java.io.BufferedOutputStream;
import java.io.Console;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Path;

/** A command's streams. Results go to standard output and all else to standard error, both as UTF-8. */
final class Terminal {
    static final int SUCCESS = 0;
    static final int FINDING = 1;
    static final int BAD_INPUT = 2;

    private final InputStream in;
    private final OutputStream out;
    private final PrintWriter err;
    private boolean failed;

    Terminal(InputStream in, OutputStream out, OutputStream err) {
        this.in = in;
        this.out = new BufferedOutputStream(out, 1 << 16);
        this.err = new PrintWriter(new OutputStreamWriter(err, UTF_8), true);
    }

    InputStream in() {
        // The shell may have redirected a file here.
        Reads.note(Path.of("/dev/stdin"));
        return in;
    }

    OutputStream out() {
        return out;
    }

    void print(String text) throws IOException {
        out.write(text.getBytes(UTF_8));
    }

    void note(String message) {
        message.lines().forEach(line -> err.println(Prose.oneLine(line)));
    }

    /** Reports bad input. The command may go on with the rest of its batch, and will end with exit code 2. */
    void error(String message) {
        failed = true;
        note("capscope: " + message);
    }

    void error(Throwable failure) {
        failed = true;
        // Each line of these starts with its place in the file.
        note((failure instanceof DefinitionsException ? "" : "capscope: ") + Failures.handle(failure));
    }

    /** Where a person is watching, shows how far slow work has come, on a line that the next message overwrites. */
    Progress progress(String activity) {
        int[] shown = {0};
        return !isWatched()
                ? Progress.NONE
                : fraction -> {
                    int percent = (int) (fraction * 100);
                    if (percent > shown[0]) {
                        shown[0] = percent;
                        String line = activity + ": " + percent + "%";
                        err.append(percent < 100 ? line : " ".repeat(line.length()))
                                .append('\r')
                                .flush();
                    }
                };
    }

    /** From Java 22 on there may be a console that is no terminal. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isWatched() {
        Console console = System.console();
        try {
            return console != null
                    && (Runtime.version().feature() < 22
                            || (Boolean) Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("Console.isTerminal", impossible);
        }
    }

    boolean hasFailed() {
        return failed;
    }
}
