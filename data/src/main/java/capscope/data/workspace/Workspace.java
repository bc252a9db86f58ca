package capscope.data.workspace;

import java.util.List;
import java.util.Map;

/** What the user has set up. A member that is absent was never chosen. Paths are absolute. */
public record Workspace(Map<Setting, String> settings, Map<Listing, List<String>> lists, Map<Measure, Double> layout) {
    public static final Workspace EMPTY = new Workspace(Map.of(), Map.of(), Map.of());

    /** The names of these constants, in lower case, are the keys of the file. */
    public enum Setting {
        SOURCE,
        SDK,
        TAB,
        GRAPH,
        THEME,
        STAGE,
        PROFILE,
        SELECTION,
        SELECTION_TYPE,
        LINE,
        FLOOR,
        DEFINES
    }

    public enum Listing {
        TARGETS,
        PINS,
        NAMED_SETS,
        HISTORY,
        COMPARED,
        MODULES,
        DEVICES,
        REPORTS,
        SHADERS,
        INCLUDE_FOLDERS
    }

    /** The sizes of the window and of its side panels, in pixels. */
    public enum Measure {
        WIDTH,
        HEIGHT,
        BROWSER,
        INSPECTOR,
        CALCULATOR
    }

    public Workspace {
        settings = Map.copyOf(settings);
        lists = Map.copyOf(lists);
        layout = Map.copyOf(layout);
    }

    /** Empty if it is absent. */
    public List<String> list(Listing key) {
        return lists.getOrDefault(key, List.of());
    }

    /** Whether this is a Windows path on another computer, which the first look at it would call. */
    static boolean isRemote(String path) {
        return path.replace('\\', '/').startsWith("//");
    }
}
