package capscope.graph.enabling;

import static java.util.Objects.requireNonNull;

import capscope.graph.spirv.Item;
import capscope.graph.spirv.SlangLinks;
import capscope.graph.spirv.SpirvVersion;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.Enable;
import capscope.graph.vulkan.Registry;
import capscope.graph.vulkan.SpirvVersionRows;
import capscope.graph.vulkan.VulkanRegistry;
import capscope.graph.vulkan.VulkanVersion;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses, for each capability and extension, the way to enable it that adds the fewest extensions. */
final class Planner {
    /** A way with all that it takes. The struct is null unless the way is a feature or a property. */
    private record Way(Enable row, Set<String> extensions, VulkanRegistry.@Nullable Struct struct, String member) {}

    private final Registry registry;
    private final VulkanRegistry vulkan;
    private final VulkanVersion version;
    private final Dependencies dependencies;
    private final Set<String> extensions = new LinkedHashSet<>();
    private final Map<VulkanRegistry.Struct, Set<String>> features = new LinkedHashMap<>();
    private final Set<String> properties = new LinkedHashSet<>();
    private final List<String> remarks = new ArrayList<>();
    private final List<String> unmet = new ArrayList<>();

    Planner(Registry registry, VulkanVersion version) {
        this.registry = registry;
        this.vulkan = registry.vulkan();
        this.version = version;
        this.dependencies = new Dependencies(vulkan, version);
    }

    Plan plan(SlangLinks.Declared declared) {
        enable("SPIR-V " + SpirvVersion.text(declared.version()), SpirvVersionRows.of(declared.version()));
        // Extensions come first, since a module's own one tells the KHR way from the NV way.
        Stream.concat(declared.extensions().stream(), declared.capabilities().stream())
                .forEach(this::enable);
        return new Plan(
                version,
                extensions.stream()
                        .map(name -> requireNonNull(vulkan.extensions().get(name)))
                        .toList(),
                features,
                List.copyOf(properties),
                remarks,
                unmet);
    }

    private void enable(String name) {
        Item item = registry.grammar().byKey(name);
        if (item == null) {
            unmet.add(name + ": not known to " + registry.label());
        } else {
            enable(name, vulkan.enables(item));
        }
    }

    private void enable(String name, List<Enable> rows) {
        List<Way> ways = rows.stream().map(this::way).filter(Objects::nonNull).toList();
        if (ways.isEmpty()) {
            unmet.add(name + ": "
                    + (rows.isEmpty() ? "not allowed in Vulkan" : "needs a later version than Vulkan " + version));
            return;
        }
        Way best = Collections.min(ways, Comparator.comparingLong(this::cost));
        extensions.addAll(best.extensions());
        VulkanRegistry.Struct struct = best.struct();
        if (struct != null && best.row().type() == Enable.Type.PROPERTY) {
            properties.add(new Enable(
                            Enable.Type.PROPERTY,
                            struct.name(),
                            best.member(),
                            best.row().value(),
                            List.of())
                    .text());
        } else if (struct != null) {
            features.computeIfAbsent(struct, unused -> new LinkedHashSet<>()).add(best.member());
            List<String> others = ways.stream()
                    .filter(way -> way.row().type() == Enable.Type.FEATURE)
                    .map(Way::member)
                    .filter(member -> !member.equals(best.member()))
                    .distinct()
                    .toList();
            if (!others.isEmpty()) {
                remarks.add(name + " is also allowed by " + Prose.or(others) + "; enable what the shader's code uses");
            }
        }
    }

    private long cost(Way way) {
        return way.extensions().stream()
                        .filter(extension -> !extensions.contains(extension))
                        .mapToLong(Planner::price)
                        .sum()
                + (way.struct() == null ? 0 : 1);
    }

    /** One vendor's extension is the last resort, as most devices lack it. */
    private static long price(String extension) {
        return extension.startsWith("VK_KHR_") ? 2 : extension.startsWith("VK_EXT_") ? 4 : 20;
    }

    private @Nullable Way way(Enable row) {
        if (row.type() == Enable.Type.VERSION || row.type() == Enable.Type.EXTENSION) {
            Set<String> needed = row.type() == Enable.Type.VERSION
                    ? dependencies.toHold(row.name())
                    : dependencies.toEnable(row.name());
            return needed == null ? null : new Way(row, needed, null, "");
        }
        Set<String> needed = row.requires().isEmpty() ? Set.of() : null;
        for (String alternative : row.requires()) {
            Set<String> option = dependencies.toHold(alternative);
            needed = option != null && extensions.containsAll(option) ? option : Dependencies.smaller(needed, option);
        }
        String member = spelling(vulkan.canonical(row.name(), row.member()));
        VulkanRegistry.Struct struct = member == null ? null : structOf(member);
        return needed == null || member == null || struct == null
                ? null
                : new Way(row, needed, struct, member.substring(member.indexOf("::") + 2));
    }

    /** The Vulkan1x struct where this version has it, since a chain may not mix that with the structs it gathers. */
    private @Nullable String spelling(String canonical) {
        VulkanRegistry.Struct struct = structOf(canonical);
        VulkanVersion since =
                struct == null || !struct.name().matches("VkPhysicalDeviceVulkan\\d.*") ? null : struct.core();
        if (since == null || version.isAtLeast(since)) {
            return canonical;
        }
        return vulkan.promoted().entrySet().stream()
                .filter(twin -> twin.getValue().equals(canonical))
                .map(Map.Entry::getKey)
                .sorted()
                .findFirst()
                .orElse(null);
    }

    private VulkanRegistry.@Nullable Struct structOf(String member) {
        return vulkan.structs().get(member.substring(0, member.indexOf("::")));
    }
}
