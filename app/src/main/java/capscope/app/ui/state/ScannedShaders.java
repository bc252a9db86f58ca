package capscope.app.ui.state;

import capscope.app.answers.reach.Asks;
import capscope.app.answers.scan.Compilations;
import capscope.data.scan.BuiltInPorting;
import capscope.data.scan.Project;
import capscope.data.scan.ProjectScan;
import capscope.data.scan.SlangcRuns;
import capscope.graph.guide.Language;
import capscope.graph.scan.Dialect;
import capscope.graph.scan.PortingFacts;
import capscope.graph.scan.ShaderEntry;
import capscope.graph.slang.calculator.Calculator;
import capscope.graph.text.InputException;
import capscope.graph.vulkan.rules.Registry;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The entry points of the user's source, kept in step with its files, and what their slangc has said of them. */
public final class ScannedShaders {
    /** An editor's save should show at once, and a scan that comes too early is only done again. */
    private static final int SETTLE_MILLIS = 10;

    public final ObservableList<String> includeFolders = FXCollections.observableArrayList();

    /** Macros, and targets or profiles, with commas between them. */
    public final StringProperty defines = new SimpleStringProperty("");

    public final StringProperty floor = new SimpleStringProperty("");
    public final ObjectProperty<List<ShaderEntry>> entries = new SimpleObjectProperty<>(List.of());

    /** Null until there are entry points. With a core module, they have its limits. */
    public final ObjectProperty<Optional<PortingFacts>> facts = new SimpleObjectProperty<>(Optional.empty());

    public final ObjectProperty<Compilations> compiled = new SimpleObjectProperty<>(Compilations.NONE);

    private final ObservableList<String> sources;
    private final ObservableValue<Calculator> calculator;
    private final VulkanInputs vulkan;
    private final FollowedFiles followed;
    private final ProjectScan scan = new ProjectScan();
    private final Tasks.Slot compiling;

    ScannedShaders(
            ObservableList<String> sources, ObservableValue<Calculator> calculator, VulkanInputs vulkan, Tasks tasks) {
        this.sources = sources;
        this.calculator = calculator;
        this.vulkan = vulkan;
        compiling = tasks.slot();
        followed = new FollowedFiles(
                tasks, "Scanning shaders", file -> Dialect.isSource(file.toString()), SETTLE_MILLIS, this::rescan);
        InvalidationListener follow =
                unused -> followed.entries.setAll(Stream.concat(sources.stream(), includeFolders.stream())
                        .distinct()
                        .toList());
        List.of(sources, includeFolders).forEach(list -> list.addListener(follow));
        defines.addListener((unused, before, now) -> rescan());
        Tasks.Slot limiting = tasks.slot();
        Runnable limit = () -> {
            if (!sources.isEmpty()) {
                Calculator current = calculator.getValue();
                limiting.runQuietly(
                        () -> Optional.of(BuiltInPorting.facts().withCore(current.functions(), current.catalogue())),
                        facts::set);
            }
        };
        calculator.addListener((unused, before, now) -> limit.run());
        sources.addListener((Observable unused) -> limit.run());
    }

    private Supplier<Project> project() {
        List<Path> paths = sources.stream().map(Path::of).toList();
        List<Path> folders = includeFolders.stream().map(Path::of).toList();
        List<String> macros = Asks.items(defines.get());
        return () -> new Project(paths, folders, Project.defines(macros));
    }

    private void rescan() {
        Supplier<Project> project = project();
        followed.read(
                (progress, onError) -> {
                    try {
                        return scan.of(project.get(), progress, onError);
                    } catch (InputException badMacro) {
                        onError.accept(badMacro);
                        return List.<ShaderEntry>of();
                    }
                },
                entries::set);
    }

    /** Nothing but the user's own click may lead here. */
    public void compile(Path slangc, List<Language> targets) {
        Supplier<Project> project = project();
        List<ShaderEntry> wanted = entries.get();
        Calculator current = calculator.getValue();
        Supplier<Registry> registry = vulkan.registry.get();
        compiling.run(
                "Compiling with " + slangc,
                progress -> Compilations.of(
                        new SlangcRuns(
                                slangc.toString(), project.get(), registry.get().grammar(), SlangcRuns.USUAL_SECONDS),
                        wanted,
                        targets,
                        current,
                        registry,
                        progress),
                compiled::set);
    }
}
