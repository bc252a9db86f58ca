package capscope.app.cli;

import capscope.data.capdef.Capdef;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Uses a second core at the start, while the first is busy with picocli or with JavaFX's toolkit. */
public final class Preload {
    private Preload() {}

    /** With other definitions this still loads and compiles the parser. */
    public static void forCommand() {
        start(() -> Capdef.builtIn().versions());
    }

    public static void forWindow() {
        start(() -> {
            Capdef.builtIn().groups();
            Capdef.builtIn().graph();
            loadListedClasses();
        });
    }

    private static void start(Runnable work) {
        Thread thread = new Thread(work, "preload");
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
