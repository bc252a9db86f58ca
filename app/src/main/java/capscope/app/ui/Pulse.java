package capscope.app.ui;

import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/** A change waits for JavaFX's next pulse, and at the default 60 Hz that wait alone can take a whole frame. */
public final class Pulse {
    private Pulse() {}

    /** Call it before the toolkit starts. */
    public static void quicken() {
        System.getProperties().putIfAbsent("javafx.animation.pulse", "200");
        // JavaFX announces the setting on standard error, and has no switch for that.
        System.setErr(new PrintStream(System.err, true) {
            @Override
            public void println(@Nullable String line) {
                if (line == null || !line.startsWith("Setting PULSE_DURATION")) {
                    super.println(line);
                }
            }
        });
    }
}
