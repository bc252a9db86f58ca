package capscope.graph.vulkan.reach;

import java.util.Locale;

/** The system that a report was made on. */
public enum Platform {
    WINDOWS("Windows"),
    LINUX("Linux"),
    ANDROID("Android"),
    MACOS("macOS"),
    IOS("iOS"),
    /** Most profiles name none. */
    UNKNOWN("No system named");

    private final String label;

    Platform(String label) {
        this.label = label;
    }

    /** Reports from Linux name a distribution. */
    public static Platform ofSystem(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "" -> UNKNOWN;
            case "windows" -> WINDOWS;
            case "android" -> ANDROID;
            case "osx", "macos" -> MACOS;
            case "ios" -> IOS;
            default -> LINUX;
        };
    }

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String label() {
        return label;
    }
}
