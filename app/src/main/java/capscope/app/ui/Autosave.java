package capscope.app.ui;

import capscope.data.workspace.SessionFile;
import capscope.data.workspace.Workspace;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** Saves the session shortly after a change, off the UI thread. Nothing runs while nothing changes. */
final class Autosave {
    private static final int DELAY_MILLISECONDS = 400;

    private final SessionFile file;
    private final Consumer<String> report;
    private final AtomicBoolean due = new AtomicBoolean();
    private volatile Workspace latest;
    private String reported = "";

    Autosave(SessionFile file, Consumer<String> report) {
        this.file = file;
        this.report = report;
        latest = file.last();
    }

    void changed(Workspace work) {
        latest = work;
        if (!due.getAndSet(true)) {
            CompletableFuture.delayedExecutor(DELAY_MILLISECONDS, TimeUnit.MILLISECONDS)
                    .execute(this::flush);
        }
    }

    /** Returns when all changes are on disk, or have failed to get there. Any thread may call it. */
    synchronized void flush() {
        due.set(false);
        Workspace work = latest;
        if (!work.equals(file.last())) {
            file.save(work);
        }
        String notices = file.takeNotices();
        // A full disk is reported once, not at every key.
        if (!notices.isEmpty() && !notices.equals(reported)) {
            report.accept(notices);
        }
        reported = notices;
    }
}
