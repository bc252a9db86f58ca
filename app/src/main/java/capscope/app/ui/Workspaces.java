package capscope.app.ui;

import capscope.app.ui.state.Services;
import capscope.app.ui.state.Tasks;
import capscope.data.workspace.SessionFile;
import capscope.data.workspace.Workspace;
import capscope.data.workspace.WorkspaceFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Keeps the session, and saves and opens workspace files. */
final class Workspaces {
    private final Services services;
    private final Work work;
    private final Tasks.Slot opening;
    private @Nullable SessionFile session;
    private volatile @Nullable Autosave autosave;

    Workspaces(Services services, Work work) {
        this.services = services;
        this.work = work;
        opening = services.tasks().slot();
    }

    /** Until this is called, no settings are written. */
    void resume(SessionFile loaded) {
        session = loaded;
        work.restore(loaded.last());
        report(loaded.takeNotices());
        Autosave saver = new Autosave(loaded, this::report);
        autosave = saver;
        work.onChange(() -> saver.changed(work.capture()));
    }

    void flush() {
        Autosave saver = autosave;
        if (saver != null) {
            saver.flush();
        }
    }

    void chooseToOpen() {
        services.files().toOpen("Open workspace").stream().findFirst().ifPresent(this::open);
    }

    void open(Path file) {
        Workspace before = work.capture();
        SessionFile kept = session;
        opening.run(
                "Opening " + file.getFileName(),
                progress -> {
                    Workspace read = WorkspaceFiles.read(file);
                    if (kept != null) {
                        kept.keepPrevious(before);
                    }
                    return read;
                },
                read -> {
                    if (work.restore(read)) {
                        services.state().status.set("Opened " + file);
                    }
                });
    }

    void chooseToSave() {
        Path chosen = services.files().toSave("Save workspace", "workspace" + WorkspaceFiles.EXTENSION);
        if (chosen != null) {
            Path file = FileKind.isWorkspace(chosen) ? chosen : Path.of(chosen + WorkspaceFiles.EXTENSION);
            if (!file.equals(chosen) && Files.exists(file)) {
                // The dialog has asked about another name.
                report(file + " exists; choose it by its full name to replace it");
                return;
            }
            Workspace now = work.capture();
            services.tasks()
                    .slot()
                    .finish(
                            "Saving " + file.getFileName(),
                            () -> WorkspaceFiles.write(file, now),
                            () -> services.state().status.set("Saved " + file));
        }
    }

    private void report(String notices) {
        if (!notices.isEmpty()) {
            Platform.runLater(() -> services.state().problem.set(notices));
        }
    }
}
