package capscope.graph.vulkan.devices;

import capscope.graph.vulkan.rules.Registry;
import capscope.graph.vulkan.rules.VulkanVersion;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Core Vulkan as devices: a version, so what that guarantees, and no extension. What is optional stays unknown. */
public final class Baselines {
    /** What a baseline's source starts with, as in {@code vulkan-1.3}. */
    public static final String PREFIX = "vulkan-";

    private Baselines() {}

    /** Oldest first. */
    public static List<Device> of(Registry registry) {
        return registry.vulkan().mandatory().keySet().stream()
                .map(Baselines::of)
                .toList();
    }

    public static Device of(VulkanVersion version) {
        return new Device(
                "Core Vulkan " + version,
                "Core Vulkan " + version,
                PREFIX + version,
                "",
                "",
                version,
                Device.Origin.BASELINE,
                new DeviceFacts.Listed(Set.of(), true, Map.of(), Map.of()));
    }
}
