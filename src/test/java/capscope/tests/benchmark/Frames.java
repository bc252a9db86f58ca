package capscope.tests.benchmark;

import com.sun.javafx.tk.RenderJob;
import com.sun.javafx.tk.Toolkit;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.application.Platform;
import javafx.scene.Scene;

/** Tells when a frame has been drawn. Call it on the UI thread. */
final class Frames {
    private Frames() {}

    /** JavaFX has no public signal for this, so the action queues on the render thread behind the next paint. */
    static void afterNext(Scene scene, Runnable action) {
        scene.addPostLayoutPulseListener(new Runnable() {
            private boolean queued;

            @Override
            public void run() {
                if (!queued) {
                    queued = true;
                    Platform.runLater(() -> {
                        scene.removePostLayoutPulseListener(this);
                        Object unused = Toolkit.getToolkit().addRenderJob(new RenderJob(action));
                    });
                }
            }
        });
        Platform.requestNextPulse();
    }

    /** Prints the time of the next frame and the resident kilobytes then, and ends the process. */
    static void reportLaunch(Scene scene) {
        afterNext(scene, () -> {
            System.out.println(System.currentTimeMillis());
            System.out.println(residentKilobytes());
            Runtime.getRuntime().halt(0);
        });
    }

    /** Zero outside Linux. */
    private static String residentKilobytes() {
        Path status = Path.of("/proc/self/status");
        try {
            return !Files.exists(status)
                    ? "0"
                    : Files.readAllLines(status).stream()
                            .filter(line -> line.startsWith("VmRSS"))
                            .map(line -> line.replaceAll("\\D", ""))
                            .findFirst()
                            .orElse("0");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
