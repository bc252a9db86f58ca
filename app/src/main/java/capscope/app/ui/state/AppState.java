package capscope.app.ui.state;

import capscope.app.drawing.Palette;
import capscope.graph.definitions.Catalogue;
import java.util.concurrent.Executor;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/**
 * The subjects that the panels share. What the user chose is held as names and text; what follows from it is derived,
 * so it is always of the current definitions. Use it on the UI thread only. View-models take just their subjects.
 */
public final class AppState {
    public final Notices notices = new Notices();
    public final Navigation navigation = new Navigation(Selection.of("ray-queries"));
    public final ObjectProperty<Palette> palette = new SimpleObjectProperty<>(Palette.LIGHT);
    public final FilePicker files;
    public final Tasks tasks;
    public final Definitions definitions;
    public final IndexedFunctions functions;
    public final Sets sets;
    public final VulkanInputs vulkan;
    public final ScannedShaders shaders;
    public final Logs logs;

    /** Slow work runs on {@code background}, and its results come back on {@code ui}. */
    public AppState(Catalogue first, FilePicker files, Executor background, Executor ui) {
        this.files = files;
        tasks = new Tasks(notices, background, ui);
        definitions = new Definitions(first);
        functions = new IndexedFunctions(definitions, tasks);
        sets = new Sets(definitions, functions, notices);
        vulkan = new VulkanInputs(tasks);
        shaders = new ScannedShaders(functions.shaders.entries, sets.calculator, vulkan, tasks);
        logs = new Logs(navigation, tasks);
        vulkan.modules.addListener((unused, before, now) ->
                navigation.showsModules.set(navigation.showsModules.get() || (before.isEmpty() && !now.isEmpty())));
    }
}
