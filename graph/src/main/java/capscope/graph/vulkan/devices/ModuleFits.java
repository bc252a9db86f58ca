package capscope.graph.vulkan.devices;

import capscope.graph.vulkan.rules.ModuleNeeds;
import capscope.graph.vulkan.rules.Registry;
import capscope.graph.vulkan.rules.Verdict;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** How some devices fare with modules. Modules that need the same are judged once. Safe to share between threads. */
public final class ModuleFits {
    private final Registry registry;
    private final List<DeviceSupport> devices;
    private final Map<ModuleNeeds, List<Fit>> known = new ConcurrentHashMap<>();

    public ModuleFits(Registry registry, List<DeviceSupport> devices) {
        this.registry = registry;
        this.devices = List.copyOf(devices);
    }

    public Registry registry() {
        return registry;
    }

    public List<DeviceSupport> devices() {
        return devices;
    }

    public boolean refuses(ModuleNeeds module) {
        return each(module, (device, fit) -> fit.verdict()).contains(Verdict.NO);
    }

    /** One for each device. */
    public List<Fit> of(ModuleNeeds module) {
        return devices.isEmpty()
                ? List.of()
                : known.computeIfAbsent(module, needs -> {
                    List<Criterion> criteria = Criterion.of(registry, needs);
                    return devices.stream().map(device -> device.fit(criteria)).toList();
                });
    }

    /** A result for each device. */
    public <T> List<T> each(ModuleNeeds module, BiFunction<DeviceSupport, Fit, T> result) {
        List<Fit> fits = of(module);
        return IntStream.range(0, fits.size())
                .mapToObj(i -> result.apply(devices.get(i), fits.get(i)))
                .toList();
    }
}
