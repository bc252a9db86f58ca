package capscope.app.ui.state;

import capscope.app.report.Failures;
import capscope.data.io.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** Runs slow work off the UI thread. Every failure reaches {@link #report}. */
public final class Tasks {
    private static final double SMALLEST_STEP = 0.01;

    private final AppState state;
    private final List<Slot> busy = new ArrayList<>();
    private final StringProperty activity = new SimpleStringProperty("");
    private final DoubleProperty progress = new SimpleDoubleProperty();

    /** A line of work in which a new task overtakes the one before, whose result is then dropped. */
    public final class Slot {
        private volatile @Nullable Thread current;
        private String label = "";
        private volatile double shown;

        /** A cancel interrupts the work, and so does the end of the program. */
        public <T> void run(String label, Function<Progress, T> work, Consumer<T> done) {
            start(label, true, work, done);
        }

        /** For a write, which the program waits for before it ends. */
        public void finish(String label, Runnable work, Runnable done) {
            start(
                    label,
                    false,
                    unused -> {
                        work.run();
                        return true;
                    },
                    unused -> done.run());
        }

        private <T> void start(String label, boolean abandonable, Function<Progress, T> work, Consumer<T> done) {
            cancel();
            Thread thread = new Thread(
                    () -> {
                        Thread self = Thread.currentThread();
                        try {
                            T result = work.apply(fraction -> reached(self, fraction));
                            Platform.runLater(() -> end(self, () -> done.accept(result)));
                        } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
                            Platform.runLater(() -> end(self, () -> report(failure)));
                        }
                    },
                    "task");
            thread.setDaemon(abandonable);
            this.label = label;
            shown = 0;
            current = thread;
            busy.add(this);
            showBusy();
            thread.start();
        }

        private void reached(Thread worker, double fraction) {
            if (!worker.equals(current)) {
                throw new CancellationException();
            }
            if (Math.abs(fraction - shown) >= SMALLEST_STEP) {
                shown = fraction;
                Platform.runLater(Tasks.this::showBusy);
            }
        }

        private void end(Thread worker, Runnable outcome) {
            if (worker.equals(current)) {
                current = null;
                cancel();
                outcome.run();
            }
        }

        public void cancel() {
            Thread running = current;
            current = null;
            if (running != null) {
                running.interrupt();
            }
            busy.remove(this);
            showBusy();
        }
    }

    public Tasks(AppState state) {
        this.state = state;
    }

    public Slot slot() {
        return new Slot();
    }

    /** What is being done, or "". */
    public ReadOnlyStringProperty activity() {
        return activity;
    }

    public ReadOnlyDoubleProperty progress() {
        return progress;
    }

    public boolean isIdle() {
        return busy.isEmpty();
    }

    public void cancelAll() {
        List.copyOf(busy).forEach(Slot::cancel);
        state.status.set("Cancelled");
    }

    public void report(Throwable failure) {
        state.problem.set(Failures.describe(failure));
    }

    private void showBusy() {
        Slot latest = busy.isEmpty() ? null : busy.get(busy.size() - 1);
        activity.set(latest == null ? "" : latest.label);
        progress.set(latest == null ? 0 : latest.shown);
    }
}
