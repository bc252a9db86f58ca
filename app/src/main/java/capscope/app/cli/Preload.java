package capscope.app.cli;

import capscope.data.capdef.Capdef;
import capscope.data.io.Progress;
import capscope.data.sources.SlangSource;
import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Lazy;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Uses a second core at the start, while the first is busy with picocli or with JavaFX's toolkit. */
public final class Preload {
    private Preload() {}

    private static final Map<String, Lazy<Catalogue>> FILES = new ConcurrentHashMap<>();

    /** Starts on the definitions that the command line names, if they are built in or a plain file. */
    public static void forCommand(List<String> arguments) {
        int option = arguments.indexOf("--capdef");
        String source = option < 0 || option + 1 == arguments.size() ? "" : arguments.get(option + 1);
        if (source.isEmpty()) {
            start(() -> Capdef.builtIn().versions());
        } else if (source.endsWith(".capdef") && new File(source).isFile()) {
            Lazy<Catalogue> catalogue = new Lazy<>(() -> SlangSource.of(source).catalogue(Progress.NONE));
            FILES.put(source, catalogue);
            start(() -> catalogue.get().versions());
        }
    }

    /** The definitions of a source, waiting for the early start if there was one. */
    static Catalogue catalogue(String source, SlangSource slang) {
        Lazy<Catalogue> early = FILES.remove(source);
        return early != null ? early.get() : slang.catalogue(Progress.NONE);
    }

    public static void forWindow() {
        start(() -> {
            Capdef.builtIn().prepared();
            loadListedClasses();
        });
    }

    private static void start(Runnable work) {
        Thread thread = new Thread(work, "preload");
        // Whoever needs the result does the work again, meets the same failure, and reports it.
        thread.setUncaughtExceptionHandler((unused, failure) -> {});
        thread.setDaemon(true);
        thread.start();
    }

    /** The launcher keeps the list from which it made its class archive. A line there starts with a class's name. */
    private static void loadListedClasses() {
        try {
            for (String line : Files.readAllLines(Path.of(System.getProperty("capscope.classes", "")))) {
                if (line.startsWith("javafx/")
                        || line.startsWith("com/sun/javafx/")
                        || line.startsWith("capscope/app/ui/")) {
                    Class.forName(
                            (line + " ").substring(0, (line + " ").indexOf(' ')).replace('/', '.'),
                            false,
                            Preload.class.getClassLoader());
                }
            }
        } catch (IOException | ClassNotFoundException | LinkageError unavailable) {
            // Each class then loads when it is first used.
        }
    }
}
