package capscope.app.ui.shell;

import capscope.app.drawing.Palette;
import capscope.app.ui.state.AppState;
import capscope.app.ui.state.Selection;
import capscope.app.ui.state.View;
import capscope.data.workspace.Workspace;
import capscope.data.workspace.Workspace.Listing;
import capscope.data.workspace.Workspace.Setting;
import capscope.graph.slang.calculator.Calculator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.beans.InvalidationListener;
import javafx.beans.property.StringProperty;
import javafx.collections.ObservableList;

/** Takes a {@link Workspace} from the window, and puts one back. */
public final class WorkspaceBinding {
    private final AppState state;
    private final Sources sources;
    private final WindowLayout layout;
    private final Map<Setting, StringProperty> texts;
    private final Map<Listing, ObservableList<String>> lists;

    WorkspaceBinding(AppState state, Sources sources, WindowLayout layout) {
        this.state = state;
        this.sources = sources;
        this.layout = layout;
        texts = Map.of(
                Setting.SDK,
                state.vulkan.sdk,
                Setting.STAGE,
                state.definitions.stage,
                Setting.PROFILE,
                state.sets.profile,
                Setting.LINE,
                state.sets.line,
                Setting.FLOOR,
                state.shaders.floor,
                Setting.DEFINES,
                state.shaders.defines);
        lists = Map.of(
                Listing.TARGETS,
                state.definitions.targets,
                Listing.PINS,
                state.sets.pins,
                Listing.NAMED_SETS,
                state.sets.lets,
                Listing.HISTORY,
                state.sets.history,
                Listing.COMPARED,
                state.sets.compared,
                Listing.MODULES,
                state.vulkan.modulePaths.entries,
                Listing.DEVICES,
                state.vulkan.deviceSources.entries,
                Listing.REPORTS,
                state.vulkan.fleetSources.entries,
                Listing.INCLUDE_FOLDERS,
                state.shaders.includeFolders,
                Listing.SHADERS,
                state.functions.shaders.entries);
    }

    void onChange(Runnable action) {
        InvalidationListener listener = unused -> action.run();
        texts.values().forEach(text -> text.addListener(listener));
        lists.values().forEach(list -> list.addListener(listener));
        List.of(
                        state.navigation.view,
                        state.navigation.showMap,
                        state.palette,
                        state.navigation.selection(),
                        sources.wanted,
                        layout.measures)
                .forEach(value -> value.addListener(listener));
    }

    Workspace capture() {
        Map<Setting, String> settings = new HashMap<>();
        texts.forEach((key, text) -> settings.put(key, withinLimit(text.get())));
        settings.put(Setting.SOURCE, sources.wanted.get());
        settings.put(Setting.TAB, state.navigation.view.get().key());
        settings.put(Setting.GRAPH, state.navigation.showMap.get() ? "map" : "focus");
        settings.put(Setting.THEME, state.palette.get() == Palette.DARK ? "dark" : "light");
        settings.put(Setting.SELECTION, state.navigation.selection().get().text());
        settings.put(
                Setting.SELECTION_TYPE, word(state.navigation.selection().get().type()));
        Map<Listing, List<String>> copies = new HashMap<>();
        lists.forEach((key, list) -> copies.put(key, List.copyOf(list)));
        return new Workspace(settings, copies, layout.measures);
    }

    /** What the workspace leaves out stays as it is. False if the user chose to stay with unsaved definitions. */
    boolean restore(Workspace work) {
        String source = work.settings().get(Setting.SOURCE);
        if (source != null && !sources.reopen(source)) {
            return false;
        }
        restoreAllButSource(work);
        return true;
    }

    void restoreAllButSource(Workspace work) {
        Map<Setting, String> settings = work.settings();
        lists.forEach((key, list) -> {
            List<String> saved = work.lists().getOrDefault(key, list);
            if (!saved.equals(list)) {
                list.setAll(saved);
            }
        });
        texts.forEach((key, text) -> text.set(withinLimit(settings.getOrDefault(key, text.get()))));
        if (settings.containsKey(Setting.THEME)) {
            state.palette.set(palette(work));
        }
        if (settings.containsKey(Setting.GRAPH)) {
            state.navigation.showMap.set("map".equals(settings.get(Setting.GRAPH)));
        }
        String selection = settings.get(Setting.SELECTION);
        if (selection != null) {
            state.navigation.select(new Selection(
                    word(Selection.Type.SPIRV).equals(settings.get(Setting.SELECTION_TYPE))
                            ? Selection.Type.SPIRV
                            : Selection.Type.CAPABILITY,
                    selection));
        }
        state.navigation.view.set(new View(
                settings.getOrDefault(Setting.TAB, state.navigation.view.get().key())));
        if (!work.list(Listing.DEVICES).isEmpty()) {
            state.navigation.devicesSideBySide.set(work.list(Listing.REPORTS).isEmpty());
        }
        if (!work.layout().isEmpty()) {
            layout.restore(work.layout());
        }
    }

    /** A line that the calculator refuses for its length would slow every save and every start. */
    private static String withinLimit(String line) {
        return line.length() > Calculator.LONGEST_LINE ? "" : line;
    }

    public static Palette palette(Workspace work) {
        return "dark".equals(work.settings().get(Setting.THEME)) ? Palette.DARK : Palette.LIGHT;
    }

    private static String word(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }
}
