package capscope.graph.vulkan.reach;

import capscope.graph.text.Prose;
import capscope.graph.vulkan.rules.VulkanVersion;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The models that are counted. An empty list leaves none out.
 *
 * @param vulkan the lowest version, or null for any
 */
public record Audience(
        List<Platform> platforms,
        List<String> vendors,
        @Nullable VulkanVersion vulkan) {
    public static final Audience ALL = new Audience(List.of(), List.of(), null);

    /** For the models whose vendor has no name. */
    public static final String OTHER_VENDORS = "Other";

    /** The models of each platform that has any. */
    public Map<Platform, BitSet> in(Fleet fleet) {
        BitSet kept = vulkan == null ? fleet.models() : new BitSet();
        fleet.column(FleetColumns.VULKAN).forEach((text, models) -> {
            VulkanVersion version = vulkan == null ? null : VulkanVersion.parse(text);
            if (vulkan != null && version != null && version.isAtLeast(vulkan)) {
                kept.or(models);
            }
        });
        if (!vendors.isEmpty()) {
            byVendor(fleet, fleet.models()).forEach((vendor, models) -> {
                if (!vendors.contains(vendor)) {
                    kept.andNot(models);
                }
            });
        }
        Map<Platform, BitSet> found = new EnumMap<>(Platform.class);
        for (Platform platform : platforms.isEmpty() ? List.of(Platform.values()) : platforms) {
            found.put(
                    platform,
                    Split.both(kept, fleet.column(FleetColumns.PLATFORM).getOrDefault(platform.key(), new BitSet())));
        }
        found.values().removeIf(BitSet::isEmpty);
        return found;
    }

    /** Most models first, and the others last. */
    public static List<String> vendors(Fleet fleet) {
        return List.copyOf(byVendor(fleet, fleet.models()).keySet());
    }

    static Map<String, BitSet> byVendor(Fleet fleet, BitSet among) {
        Map<String, BitSet> named = new TreeMap<>();
        fleet.column(FleetColumns.VENDOR)
                .forEach((vendor, models) -> named.computeIfAbsent(
                                vendor.isEmpty() || vendor.startsWith("0x") ? OTHER_VENDORS : vendor,
                                unused -> new BitSet())
                        .or(Split.both(models, among)));
        Map<String, BitSet> ordered = new LinkedHashMap<>();
        named.entrySet().stream()
                .filter(each -> !each.getValue().isEmpty())
                .sorted(Comparator.comparingInt(each -> each.getKey().equals(OTHER_VENDORS)
                        ? 0
                        : -each.getValue().cardinality()))
                .forEach(each -> ordered.put(each.getKey(), each.getValue()));
        return ordered;
    }

    /** Such as "Android · Arm · Vulkan 1.3 or later"; "" for all. */
    public String label() {
        return Stream.of(
                        Prose.and(platforms.stream().map(Platform::label).toList()),
                        Prose.and(vendors),
                        vulkan == null ? "" : "Vulkan " + vulkan + " or later")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }
}
