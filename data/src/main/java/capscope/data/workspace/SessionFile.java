package capscope.data.workspace;

import capscope.data.io.FileErrors;
import capscope.graph.text.InputException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/** One running copy's view of the automatic session, which other copies may write too. */
public final class SessionFile {
    /** A file lock belongs to the whole process, so its threads take turns first. */
    private static final Object TURN = new Object();

    private final Path folder;
    private final Path file;
    private final java.util.Queue<String> notices = new java.util.concurrent.ConcurrentLinkedQueue<>();

    /** This copy's own state when it last read or saved: what differs from it is this copy's change. */
    private volatile Workspace base = Workspace.EMPTY;

    public SessionFile(Path folder) {
        this.folder = folder;
        file = folder.resolve("session" + WorkspaceFiles.EXTENSION);
    }

    /** The saved session, or an empty one. What goes wrong is in {@link #takeNotices}. */
    public SessionFile load() {
        try {
            base = WorkspaceFiles.read(file);
        } catch (InputException unusable) {
            if (Files.exists(file)) {
                locked(() -> base = savedOrSetAside());
            }
        }
        return this;
    }

    public Workspace last() {
        return base;
    }

    /** After a failure, the next save brings the same changes again. */
    public void save(Workspace mine) {
        locked(() -> {
            Workspace theirs = savedOrSetAside();
            Workspace merged = Merge.of(base, mine, theirs);
            if (!merged.equals(theirs)) {
                WorkspaceFiles.replace(file, merged);
            }
            base = mine;
        });
    }

    /** Keeps the work that an opened workspace replaces. */
    public void keepPrevious(Workspace work) {
        locked(() -> WorkspaceFiles.write(folder.resolve("previous" + WorkspaceFiles.EXTENSION), work));
    }

    /** What the user has not been told yet, one failure a line, or "". */
    public String takeNotices() {
        List<String> taken = new ArrayList<>();
        for (String notice = notices.poll(); notice != null; notice = notices.poll()) {
            taken.add(notice);
        }
        return String.join("\n", taken);
    }

    private Workspace savedOrSetAside() {
        if (Files.notExists(file)) {
            return Workspace.EMPTY;
        }
        String text = WorkspaceFiles.text(file);
        try {
            return new WorkspaceJson(file).parse(text);
        } catch (InputException unusable) {
            notices.add(unusable.getMessage() + ". It is kept as " + setAside().getFileName());
            return Workspace.EMPTY;
        }
    }

    private Path setAside() {
        for (int number = 1; ; number++) {
            Path aside = folder.resolve("session-kept-" + number + WorkspaceFiles.EXTENSION);
            try {
                return Files.move(file, aside);
            } catch (java.nio.file.FileAlreadyExistsException taken) {
                // An earlier one keeps its name.
            } catch (IOException failure) {
                throw FileErrors.cannot("set aside", file, failure);
            }
        }
    }

    private void locked(Runnable work) {
        synchronized (TURN) {
            try {
                Files.createDirectories(folder);
                // The session itself is replaced by each write, so it cannot carry the lock.
                try (FileChannel channel = FileChannel.open(
                        folder.resolve("session.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                    channel.lock();
                    work.run();
                }
            } catch (IOException failure) {
                notices.add(FileErrors.cannot("save the session in", folder, failure)
                        .getMessage());
            } catch (InputException failure) {
                notices.add(String.valueOf(failure.getMessage()));
            }
        }
    }
}
