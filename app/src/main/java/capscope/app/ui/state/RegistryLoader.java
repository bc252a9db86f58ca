package capscope.app.ui.state;

import capscope.app.report.Failures;
import capscope.graph.definitions.Lazy;
import capscope.graph.items.ItemIndex;
import capscope.graph.vulkan.Registry;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.Observable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** Loads the SPIR-V catalogue behind the first frame. Use it on the UI thread only. */
public final class RegistryLoader {
    /** Long enough that loading does not compete with the first frame. */
    private static final double DELAY_MILLIS = 300;

    private final ReadOnlyObjectWrapper<@Nullable ItemIndex> loaded = new ReadOnlyObjectWrapper<>();
    private final StringProperty problem;
    private Supplier<ItemIndex> index;
    private boolean started;

    RegistryLoader(ObjectProperty<Supplier<Registry>> source, StringProperty problem) {
        this.problem = problem;
        index = indexOf(source.get());
        source.addListener((unused, before, now) -> {
            index = indexOf(now);
            started = false;
            loaded.set(null);
        });
    }

    private static Supplier<ItemIndex> indexOf(Supplier<Registry> registry) {
        return new Lazy<>(() -> new ItemIndex(registry.get()));
    }

    /** Changes when a load ends and when the registry is replaced. */
    public Observable changes() {
        return loaded.getReadOnlyProperty();
    }

    /** Waits for the load, for a view that has nothing to show without it. */
    public ItemIndex now() {
        return index.get();
    }

    /** Null until the load that the first call starts has ended. */
    public @Nullable ItemIndex ifLoaded() {
        if (!started) {
            started = true;
            PauseTransition delay = new PauseTransition(javafx.util.Duration.millis(DELAY_MILLIS));
            delay.setOnFinished(event -> load(index));
            delay.play();
        }
        return loaded.get();
    }

    private void load(Supplier<ItemIndex> wanted) {
        Thread thread = new Thread(
                () -> {
                    try {
                        ItemIndex result = wanted.get();
                        Platform.runLater(() -> {
                            if (wanted.equals(index)) {
                                loaded.set(result);
                            }
                        });
                    } catch (RuntimeException failure) {
                        Platform.runLater(() -> problem.set(Failures.describe(failure)));
                    }
                },
                "registry");
        thread.setDaemon(true);
        thread.start();
    }
}
