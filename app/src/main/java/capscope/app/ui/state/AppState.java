package capscope.app.ui.state;

import capscope.app.drawing.Palette;
import capscope.data.registry.Registries;
import capscope.graph.calculator.Calculator;
import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Definition;
import capscope.graph.definitions.Labels;
import capscope.graph.explain.LogMessage;
import capscope.graph.functions.Declarations;
import capscope.graph.functions.FunctionIndex;
import capscope.graph.functions.Overload;
import capscope.graph.modules.ShaderModule;
import capscope.graph.support.Formula;
import capscope.graph.support.Scope;
import capscope.graph.text.InputException;
import capscope.graph.vulkan.DeviceSupport;
import capscope.graph.vulkan.Registry;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/**
 * All that the panels share. What the user chose is held as names and text; what follows from it is derived, so it is
 * always of the current definitions. Use it on the UI thread only.
 */
public final class AppState {
    /** Setting it also sets {@link #catalogue}. */
    public final ObjectProperty<Opened> opened;

    /** What the views show: the opened definitions, or the editor's last valid version of them. */
    public final ObjectProperty<Catalogue> catalogue;

    /** Asked before the definitions are replaced or the window closes. The editor offers to save; false means stay. */
    public final ObjectProperty<BooleanSupplier> mayLeaveEdits = new SimpleObjectProperty<>(() -> true);

    public final ObservableList<String> targets = FXCollections.observableArrayList(Labels.DEFAULT_TARGETS);

    /** The name of a stage, or "" for any. */
    public final StringProperty stage = new SimpleStringProperty("");

    public final ObjectProperty<Palette> palette = new SimpleObjectProperty<>(Palette.LIGHT);
    public final ObjectProperty<View> view = new SimpleObjectProperty<>(View.GRAPH);
    public final BooleanProperty showMap = new SimpleBooleanProperty();
    public final Navigation navigation = new Navigation(Selection.of("ser"));

    /** The calculator's line, and the last one that gave a set. */
    public final StringProperty line = new SimpleStringProperty("rayquery + atomic64 + compute");

    public final StringProperty lastSetLine = new SimpleStringProperty("");
    public final ObservableList<String> history = FXCollections.observableArrayList();

    /** The {@code let} lines that the user has entered, oldest first. */
    public final ObservableList<String> lets = FXCollections.observableArrayList();

    public final ObservableList<String> pins = FXCollections.observableArrayList();
    public final ObservableList<String> compared = FXCollections.observableArrayList("sm_6_5", "sm_6_6");

    /** The profile that the matrix is held against, or "". */
    public final StringProperty profile = new SimpleStringProperty("");

    /** What the Map lights: the selection or the calculator's result, whichever changed last. */
    public final StringProperty lit = new SimpleStringProperty();

    /** A chain of names for the Focus graph to open and highlight. A new selection clears it. */
    public final ObjectProperty<List<String>> tracedPath = new SimpleObjectProperty<>(List.of());

    /** Gives the SPIR-V and Vulkan facts. The built-in ones load on first use, so that they cost nothing at the start. */
    public final ObjectProperty<Supplier<Registry>> registry = new SimpleObjectProperty<>(Registries::builtIn);

    /** The folder of the Vulkan SDK whose registries are in use, or "" for the built-in ones. */
    public final StringProperty sdk = new SimpleStringProperty("");

    /** The files and folders that the user added, and the modules found there. */
    public final ObservableList<String> modulePaths = FXCollections.observableArrayList();

    public final ObjectProperty<List<ShaderModule>> modules = new SimpleObjectProperty<>(List.of());

    /** The reports that the user added, as {@code capscope device} takes them, and the devices in them. */
    public final ObservableList<String> deviceSources = FXCollections.observableArrayList();

    public final ObservableList<DeviceSupport> devices = FXCollections.observableArrayList();

    /** The user's own Slang files and folders, and the functions in them and in the core module. */
    public final ObservableList<String> shaderPaths = FXCollections.observableArrayList();

    public final ObjectProperty<Declarations> declarations = new SimpleObjectProperty<>(Declarations.NONE);

    /** The capability messages of the last log, and what to call it. */
    public final ObjectProperty<List<LogMessage>> log = new SimpleObjectProperty<>(List.of());

    public final StringProperty logName = new SimpleStringProperty("");

    /** What went wrong, shown until the user dismisses it, or "". */
    public final StringProperty problem = new SimpleStringProperty("");

    /** A passing message for the status bar. */
    public final StringProperty status = new SimpleStringProperty("");

    public final RegistryLoader spirv = new RegistryLoader(registry, problem);

    public final ObjectBinding<Scope> scope;
    public final ObjectBinding<Calculator> calculator;

    public AppState(Catalogue first) {
        opened = new SimpleObjectProperty<>(new Opened("", first, null));
        catalogue = new SimpleObjectProperty<>(first);
        opened.addListener((unused, before, now) -> catalogue.set(now.catalogue()));
        scope = Bindings.createObjectBinding(this::currentScope, catalogue, targets, stage);
        calculator = Bindings.createObjectBinding(this::currentCalculator, catalogue, declarations, lets);
        lit.set(selection().get().text());
        selection().addListener((unused, before, now) -> {
            tracedPath.set(List.of());
            lit.set(now.text());
        });
    }

    public ReadOnlyObjectProperty<Selection> selection() {
        return navigation.selection();
    }

    public void select(String nameOrExpression) {
        navigation.select(Selection.of(nameOrExpression));
        lit.set(nameOrExpression);
    }

    /** The value of a name or an expression, or null if the current definitions give it none. */
    public @Nullable Formula formula(String text) {
        try {
            return calculator.get().formula(text);
        } catch (InputException unknownHere) {
            return null;
        }
    }

    public @Nullable Formula selected() {
        Selection selection = selection().get();
        return selection.type() == Selection.Type.CAPABILITY ? formula(selection.text()) : null;
    }

    /** The declarations of a function; none for a capability's name, even if a function has it too. */
    public List<Overload> overloads(String name) {
        return catalogue.get().find(name) != null
                ? List.of()
                : calculator.get().functions().named(name);
    }

    /** Shows on the Focus graph how an atom gets into a name or an expression. */
    public void trace(String nameOrExpression, List<Definition> path) {
        select(nameOrExpression);
        tracedPath.set(path.stream().map(Definition::name).toList());
        showMap.set(false);
        view.set(View.GRAPH);
    }

    public void togglePin(String text) {
        if (!pins.remove(text)) {
            pins.add(text);
            status.set("Pinned " + text + " to the matrix");
        }
    }

    public void compare(String text) {
        if (!compared.contains(text)) {
            compared.add(text);
        }
        view.set(View.COMPARE);
    }

    private Scope currentScope() {
        Scope shown = Scope.allTargets(catalogue.get()).keeping(targets);
        Definition named = catalogue.get().find(stage.get());
        return named == null ? shown : shown.withStage(catalogue.get().groups().stageOf(named));
    }

    private Calculator currentCalculator() {
        Calculator current = new Calculator(catalogue.get(), new FunctionIndex(declarations.get(), catalogue.get()));
        for (String let : lets) {
            try {
                current = current.after(current.evaluate(let));
            } catch (InputException unknownHere) {
                // The line is kept, and works again under definitions that have its names.
            }
        }
        return current;
    }
}
