package capscope.graph.vulkan.reach;

import capscope.graph.vulkan.devices.Device;
import capscope.graph.vulkan.devices.DeviceFacts;
import capscope.graph.vulkan.rules.Measure;
import capscope.graph.vulkan.rules.Registry;
import capscope.graph.vulkan.rules.Rule;
import capscope.graph.vulkan.rules.Statements;
import capscope.graph.vulkan.rules.Verdict;
import capscope.graph.vulkan.rules.VulkanRegistry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The facts that a fleet keeps of each model, as short texts: all that some verdict can rest on, and nothing else. */
public final class FleetColumns {
    static final String PLATFORM = "platform";
    static final String VENDOR = "vendor";
    static final String VULKAN = "vulkan";
    static final String ORIGIN = "origin";

    /** The value of a fact that a report does not give. */
    public static final String SILENT = "";

    public static final String YES = "yes";
    static final String NO = "no";

    private final Map<String, Function<DeviceFacts, String>> facts = new TreeMap<>();
    private final List<Function<DeviceFacts, String>> readers;
    private final List<String> keys = new ArrayList<>(List.of(PLATFORM, VENDOR, VULKAN, ORIGIN));

    public FleetColumns(Registry registry) {
        VulkanRegistry vulkan = registry.vulkan();
        vulkan.extensions().forEach((name, extension) -> {
            if (!extension.ofInstance()) {
                facts.put(name, device -> text(device.lists(name)));
            }
        });
        for (VulkanRegistry.Struct struct : vulkan.structs().values()) {
            if (struct.name().contains("Features")) {
                struct.members().forEach(member -> addMember(vulkan.canonical(struct.name(), member)));
            }
        }
        Stream.concat(
                        vulkan.rows().values().stream(),
                        registry.rules().all().stream().map(Rule::anyOf))
                .flatMap(List::stream)
                .filter(row -> !row.member().isEmpty())
                .forEach(row -> addMember(Statements.key(vulkan, row.name(), row.member(), row.value())));
        keys.addAll(facts.keySet());
        readers = List.copyOf(facts.values());
    }

    private void addMember(String key) {
        facts.put(
                key,
                Measure.of(key) != null
                        ? device -> Objects.toString(device.measure(key), SILENT)
                        : device -> {
                            Boolean stated = device.states(key);
                            return stated == null ? SILENT : stated ? YES : NO;
                        });
    }

    private static String text(Verdict verdict) {
        return verdict == Verdict.UNKNOWN ? SILENT : verdict == Verdict.YES ? YES : NO;
    }

    public List<String> keys() {
        return Collections.unmodifiableList(keys);
    }

    /** One for each of {@link #keys}. */
    public List<String> values(Device device, Platform platform) {
        List<String> values = new ArrayList<>(keys.size());
        values.addAll(List.of(
                platform.key(),
                device.vendor(),
                Objects.toString(device.version(), SILENT),
                device.origin().name()));
        readers.forEach(reader -> values.add(reader.apply(device.facts())));
        return values;
    }
}
