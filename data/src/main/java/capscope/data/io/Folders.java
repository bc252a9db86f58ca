package capscope.data.io;

import dev.dirs.ProjectDirectories;
import java.nio.file.Path;

/** Where CapScope keeps things between runs: the platform's folders, unless {@code CAPSCOPE_HOME} names one. */
public final class Folders {
    public static final String HOME_PROPERTY = "capscope.home";

    private Folders() {}

    public static Path cache() {
        String home = home();
        return home.isEmpty() ? Path.of(platform().cacheDir) : Path.of(home, "cache");
    }

    public static Path settings() {
        String home = home();
        return home.isEmpty() ? Path.of(platform().configDir) : Path.of(home, "settings");
    }

    private static String home() {
        return System.getProperty(HOME_PROPERTY, System.getenv().getOrDefault("CAPSCOPE_HOME", ""));
    }

    private static ProjectDirectories platform() {
        return ProjectDirectories.from("", "", "CapScope");
    }
}
