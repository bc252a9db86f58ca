package capscope.app.ui.panels.definitions;

import capscope.app.ui.state.Tasks;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;

/** Background work that is too short for the status bar. New work overtakes the old, whose result is dropped. */
final class QuietWork {
    private final Tasks tasks;
    private final AtomicLong latest = new AtomicLong();
    private final Executor worker =
            new ThreadPoolExecutor(0, 1, 10, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
                Thread thread = new Thread(work, "definitions");
                thread.setDaemon(true);
                return thread;
            });

    QuietWork(Tasks tasks) {
        this.tasks = tasks;
    }

    <T> void run(Supplier<T> work, Consumer<T> done) {
        long turn = latest.incrementAndGet();
        worker.execute(() -> {
            try {
                if (turn == latest.get()) {
                    T result = work.get();
                    deliver(turn, () -> done.accept(result));
                }
            } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
                deliver(turn, () -> tasks.report(failure));
            }
        });
    }

    void cancel() {
        latest.incrementAndGet();
    }

    private void deliver(long turn, Runnable outcome) {
        Platform.runLater(() -> {
            if (turn == latest.get()) {
                outcome.run();
            }
        });
    }
}
