package capscope.app.ui.state;

import capscope.data.io.FileErrors;
import capscope.data.io.TextFiles;
import capscope.data.logs.LogReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Path;

/** Reads a pasted or dropped log, and shows its problems. */
public final class Logs {
    private final Services services;
    private final AppState state;
    private final Tasks.Slot reading;

    public Logs(Services services) {
        this.services = services;
        state = services.state();
        reading = services.tasks().slot();
    }

    public void explain(String text) {
        read("the pasted text", () -> new StringReader(text));
    }

    public void explain(Path file) {
        read(file.toString(), () -> TextFiles.reader(TextFiles.open(file)));
    }

    public void choose() {
        services.files().toOpen("Open a build log").stream().findFirst().ifPresent(this::explain);
    }

    private interface Source {
        Reader open() throws IOException;
    }

    private void read(String name, Source source) {
        reading.run(
                "Reading " + name,
                progress -> {
                    try (Reader reader = source.open()) {
                        return LogReader.read(reader, progress);
                    } catch (IOException failure) {
                        throw FileErrors.cannot("read", name, failure);
                    }
                },
                messages -> {
                    state.log.set(messages);
                    state.logName.set(name);
                    state.view.set(View.ERRORS);
                });
    }
}
