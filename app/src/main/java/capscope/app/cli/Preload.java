package capscope.app.cli;

import capscope.data.guide.Guides;
import capscope.data.io.Progress;
import capscope.data.io.Reads;
import capscope.data.sources.SlangSource;
import capscope.data.sources.Tags;
import capscope.data.workspace.Choice;
import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Lazy;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Loads a command's definitions on a second core, while the first is busy with picocli. */
public final class Preload {
    private static final Map<String, Lazy<Catalogue>> EARLY = new ConcurrentHashMap<>();

    private Preload() {}

    /** It leaves alone what takes git or the network, and a pipe, which can be read only once. */
    public static void start(List<String> arguments) {
        int option = arguments.indexOf("--capdef");
        inBackground(() -> {
            String text = option < 0 ? Choice.standard().read() : arguments.get(option + 1);
            SlangSource source = SlangSource.offline(text);
            if (text.isEmpty() || text.equals(SlangSource.BUILT_IN) || Tags.isTag(text) || new File(text).isFile()) {
                EARLY.computeIfAbsent(text, unused -> new Lazy<>(() -> source.catalogue(Progress.NONE)))
                        .get()
                        .groups();
            }
        });
        if (Set.of("features", "timeline", "show", "calc", "matrix", "compare", "reach", "scan")
                .contains(arguments.get(0))) {
            inBackground(Guides::builtIn);
        }
    }

    private static void inBackground(Runnable work) {
        Thread thread = new Thread(work);
        // The command does the work again, meets the same failure, and reports it.
        thread.setUncaughtExceptionHandler((unused, failure) -> {});
        thread.setDaemon(true);
        thread.start();
    }

    static Catalogue catalogue(String text, SlangSource source) {
        Lazy<Catalogue> early = EARLY.get(text);
        if (early == null || source.needsDownload()) {
            return source.catalogue(Progress.NONE);
        }
        // It may have been read before the command began to record its inputs.
        Reads.note(Path.of(early.get().source().name()));
        return early.get();
    }
}
