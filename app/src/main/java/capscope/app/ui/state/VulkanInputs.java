package capscope.app.ui.state;

import capscope.data.devices.BuiltInFleet;
import capscope.data.devices.DeviceReports;
import capscope.data.devices.FleetReader;
import capscope.data.modules.ModuleFiles;
import capscope.data.open.FileKind;
import capscope.data.registry.Registries;
import capscope.graph.definitions.Lazy;
import capscope.graph.spirv.modules.ShaderModule;
import capscope.graph.vulkan.devices.DeviceSupport;
import capscope.graph.vulkan.reach.Fleet;
import capscope.graph.vulkan.rules.ItemIndex;
import capscope.graph.vulkan.rules.Registry;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The registries, and the modules and devices, kept in step with the paths that the user gave and their files. */
public final class VulkanInputs {
    /** The folder of the Vulkan SDK whose registries are in use, or "" for the built-in ones. */
    public final StringProperty sdk = new SimpleStringProperty("");

    /** The built-in facts load on first use, so that they cost nothing at the start. */
    public final ObjectProperty<Supplier<Registry>> registry = new SimpleObjectProperty<>(Registries::builtIn);

    /** Whether {@link #items} answers without waiting. */
    public final BooleanProperty loaded = new SimpleBooleanProperty();

    public final ObjectProperty<List<ShaderModule>> modules = new SimpleObjectProperty<>(List.of());
    public final ObservableList<DeviceSupport> devices = FXCollections.observableArrayList();
    public final FollowedFiles modulePaths;

    /** As {@code capscope device} takes them. */
    public final FollowedFiles deviceSources;

    /** The user's own reports, whose models are counted in place of the built-in ones. */
    public final FollowedFiles fleetSources;

    /** Empty until one has loaded. */
    public final ObjectProperty<Optional<Fleet>> fleet = new SimpleObjectProperty<>(Optional.empty());

    private final Tasks.Slot indexing;
    private Lazy<ItemIndex> items = indexOf(registry.get());

    VulkanInputs(Tasks tasks) {
        modulePaths = new FollowedFiles(tasks, "Reading modules", FileKind.MODULE, this::scanModules);
        deviceSources = new FollowedFiles(tasks, "Reading device reports", FileKind.DEVICE_REPORT, this::readDevices);
        fleetSources = new FollowedFiles(tasks, "Counting GPU models", FileKind.DEVICE_REPORT, this::readFleet);
        indexing = tasks.slot();
        Tasks.Slot importing = tasks.slot();
        sdk.addListener((unused, before, folder) -> importing.run(
                "Reading the registries",
                progress -> folder.isEmpty() ? Registries.builtIn() : Registries.ofSdk(Path.of(folder)),
                read -> {
                    items = indexOf(() -> read);
                    registry.set(() -> read);
                    tasks.notices.status.set("Using " + read.label());
                    scanModules();
                    readDevices();
                    readFleet();
                }));
    }

    private static Lazy<ItemIndex> indexOf(Supplier<Registry> registry) {
        return new Lazy<>(() -> new ItemIndex(registry.get()));
    }

    /** Loads the registries behind the scenes. */
    public void load() {
        Lazy<ItemIndex> index = items;
        indexing.runQuietly(() -> BuiltInFleet.of(index.get().registry()), counts -> {
            // The user's own reports may still be on their way, and every figure names its source.
            fleet.set(fleet.get().or(() -> Optional.of(counts)));
            loaded.set(true);
        });
    }

    public ItemIndex items() {
        return items.get();
    }

    private void scanModules() {
        List<Path> paths = modulePaths.entries.stream().map(Path::of).toList();
        Supplier<Registry> facts = registry.get();
        modulePaths.read(
                (progress, onError) -> ModuleFiles.scan(paths, facts.get().grammar(), progress, onError), modules::set);
    }

    private void readFleet() {
        List<String> sources = List.copyOf(fleetSources.entries);
        Supplier<Registry> facts = registry.get();
        fleetSources.read(
                (progress, onError) -> Optional.of(
                        sources.isEmpty()
                                ? BuiltInFleet.of(facts.get())
                                : FleetReader.read(sources, facts.get(), progress, onError)),
                fleet::set);
    }

    private void readDevices() {
        List<String> sources = List.copyOf(deviceSources.entries);
        Supplier<Registry> facts = registry.get();
        deviceSources.read(
                (progress, onError) -> DeviceReports.supports(sources, facts.get(), onError), devices::setAll);
    }
}
