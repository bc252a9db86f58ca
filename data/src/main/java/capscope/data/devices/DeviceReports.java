package capscope.data.devices;

import capscope.data.io.Progress;
import capscope.graph.text.InputException;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.devices.Baselines;
import capscope.graph.vulkan.devices.Device;
import capscope.graph.vulkan.devices.DeviceSupport;
import capscope.graph.vulkan.rules.Registry;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Turns reports, folders and zips of them, baselines' names and {@code this} into devices. */
public final class DeviceReports {
    /** The source that stands for this computer. */
    public static final String THIS = "this";

    /** Each is held whole, to stand beside the others. {@link FleetReader} has no limit. */
    private static final int MOST_FILES = 1000;

    private DeviceReports() {}

    /** The devices in the order of their sources, with distinct names. A bad source gets its error and the rest go on. */
    public static List<Device> read(List<String> sources, Registry registry, Consumer<InputException> onError) {
        ReportReader reader = new ReportReader(registry.vulkan());
        List<Supplier<List<Device>>> opened = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        try (ReportFinder finder = new ReportFinder(name -> false, Progress.NONE, onError)) {
            for (String source : new LinkedHashSet<>(sources)) {
                attempt(onError, () -> {
                    if (isBaseline(source)) {
                        Device baseline = baseline(source, registry);
                        opened.add(() -> List.of(baseline));
                        return;
                    }
                    for (ReportFile file : files(source, finder)) {
                        if (seen.add(file.name())) {
                            attempt(onError, () -> {
                                Supplier<List<PartialDevice>> drafts = reader.open(file, onError);
                                opened.add(() -> drafts.get().stream()
                                        .map(draft -> draft.device(file.name()))
                                        .toList());
                            });
                        }
                    }
                });
            }
            List<Device> devices = new ArrayList<>();
            opened.forEach(each -> attempt(onError, () -> devices.addAll(each.get())));
            List<String> names = distinct(devices, Device::name);
            List<String> labels = distinct(devices, Device::label);
            return IntStream.range(0, devices.size())
                    .mapToObj(i -> devices.get(i).named(names.get(i), labels.get(i)))
                    .toList();
        }
    }

    private static void attempt(Consumer<InputException> onError, Runnable step) {
        try {
            step.run();
        } catch (InputException bad) {
            onError.accept(bad);
        }
    }

    private static List<ReportFile> files(String source, ReportFinder finder) {
        List<ReportFile> files = source.equals(THIS)
                ? List.of(new ReportFile(THIS, () -> ThisComputer.report().getBytes(StandardCharsets.UTF_8)))
                : finder.in(source);
        if (files.size() > MOST_FILES) {
            throw new InputException(
                    source + " has more than " + MOST_FILES
                            + " reports, which is the limit for devices side by side; 'capscope reach --reports' counts any number");
        }
        return files;
    }

    public static boolean isBaseline(String source) {
        return source.matches(Baselines.PREFIX + "[\\d.]+");
    }

    /** Like {@link #read}, with each device ready to judge SPIR-V by the same registry. */
    public static List<DeviceSupport> supports(
            List<String> sources, Registry registry, Consumer<InputException> onError) {
        return read(sources, registry, onError).stream()
                .map(device -> new DeviceSupport(registry, device))
                .toList();
    }

    private static Device baseline(String source, Registry registry) {
        List<Device> baselines = Baselines.of(registry);
        return baselines.stream()
                .filter(each -> each.file().equals(source))
                .findFirst()
                .orElseThrow(() -> new InputException("there is no baseline " + source + "; choose "
                        + Prose.or(baselines.stream().map(Device::file).toList())));
    }

    /** Namesakes are told apart by their files, and then by number. */
    private static List<String> distinct(List<Device> devices, Function<Device, String> nameOf) {
        Map<String, Set<String>> files = new HashMap<>();
        devices.forEach(device -> files.computeIfAbsent(nameOf.apply(device), unused -> new HashSet<>())
                .add(PartialDevice.fileName(device.file())));
        Set<String> taken = new LinkedHashSet<>();
        for (Device device : devices) {
            boolean shared = files.getOrDefault(nameOf.apply(device), Set.of()).size() > 1;
            String stem = nameOf.apply(device) + (shared ? " (" + PartialDevice.fileName(device.file()) + ")" : "");
            String name = stem;
            for (int copy = 2; !taken.add(name); copy++) {
                name = stem + " (" + copy + ")";
            }
        }
        return List.copyOf(taken);
    }
}
