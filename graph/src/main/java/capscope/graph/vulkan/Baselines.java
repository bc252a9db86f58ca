package capscope.graph.vulkan;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Core Vulkan as devices: a version, its mandatory features and no extension. Optional features stay unknown. */
public final class Baselines {
    /** What a baseline's source starts with, as in {@code vulkan-1.3}. */
    public static final String PREFIX = "vulkan-";

    private Baselines() {}

    /** Oldest first. */
    public static List<Device> of(Registry registry) {
        List<Device> baselines = new ArrayList<>();
        Statements guaranteed = new Statements(registry.vulkan());
        registry.vulkan().mandatory().forEach((version, features) -> {
            for (String feature : features) {
                int split = feature.indexOf("::");
                guaranteed.add(feature.substring(0, split), feature.substring(split + 2), true);
            }
            if (version.isAtLeast(new VulkanVersion(1, 1))) {
                // The specification demands this of every device that runs shaders; vk.xml lists only features.
                guaranteed.stateSubgroupBit("VK_SUBGROUP_FEATURE_BASIC_BIT", true);
            }
            baselines.add(new Device(
                    "Core Vulkan " + version,
                    PREFIX + version,
                    "",
                    "",
                    version,
                    Device.Origin.BASELINE,
                    Set.of(),
                    true,
                    guaranteed.values()));
        });
        return List.copyOf(baselines);
    }
}
