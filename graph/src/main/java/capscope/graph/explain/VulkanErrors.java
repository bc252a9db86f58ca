package capscope.graph.explain;

import capscope.graph.enabling.Plan;
import capscope.graph.spirv.Item;
import capscope.graph.spirv.SlangLinks;
import capscope.graph.spirv.SpirvVersion;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.Enable;
import capscope.graph.vulkan.Registry;
import capscope.graph.vulkan.VulkanRegistry;
import capscope.graph.vulkan.VulkanVersion;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the validation layer and spirv-val say of a module's capabilities, extensions and version. */
final class VulkanErrors {
    private static final Pattern ENABLE = Pattern.compile("(?:Vk\\w+::\\w+?|VK_\\w+?)(?=(?:OR|or)(?:V[Kk]|\\d)|\\W|$)");

    private final Registry registry;
    private final SlangTerms terms;

    VulkanErrors(Registry registry, SlangTerms terms) {
        this.registry = registry;
        this.terms = terms;
    }

    Explanation explain(LogMessage message) {
        String name = message.field("name");
        return switch (message.type()) {
            case SPIRV_VERSION -> version(message);
            case VULKAN_FEATURE -> feature(message, name);
            case NOT_SPIRV_EXTENSION ->
                message.explained(
                        List.of(name),
                        "The module declares " + name
                                + " with OpExtension, but it is no SPIR-V extension, so nothing enables it.",
                        List.of("Remove OpExtension \"" + name
                                + "\" from the module, or record it with OpSourceExtension"));
            default -> declared(message, name);
        };
    }

    private Explanation declared(LogMessage message, String name) {
        Item item = name.matches("\\d{1,9}")
                ? registry.grammar().find(Item.CAPABILITY, Integer.parseInt(name))
                : registry.grammar().byKey(name);
        if (item == null) {
            List<String> fixes = new ArrayList<>(ENABLE.matcher(message.field("ways"))
                    .results()
                    .map(MatchResult::group)
                    .toList());
            fixes.add("Load the registries of a newer Vulkan SDK with --sdk");
            return message.explained(
                    List.of(name),
                    "Vulkan refused " + name + ", which is not known to " + registry.label() + ".",
                    fixes);
        }
        List<String> subjects = List.of(item.key());
        String start = "The module declares the " + (item.isExtension() ? "extension " : "capability ") + item.key();
        List<Enable> rows = registry.vulkan().enables(item);
        if (rows.isEmpty()) {
            return message.explained(
                    subjects,
                    start + ", which Vulkan does not allow on any device.",
                    List.of("Compile the shader for Vulkan, without the code that needs " + item.key()));
        }
        List<String> ways = rows.stream().map(Enable::text).distinct().toList();
        List<String> fixes =
                new ArrayList<>(enabling(new SlangLinks.Declared(SpirvVersion.FIRST, subjects, List.of())));
        if (fixes.isEmpty()) {
            fixes.addAll(ways);
        }
        if (message.type() == LogMessage.Type.VULKAN_NOT_ALLOWED) {
            fixes.add("Update the validation layer, which may be older than " + item.key());
        }
        return message.explained(subjects, start + ", which Vulkan allows only with " + Prose.or(ways) + ".", fixes);
    }

    private Explanation feature(LogMessage message, String name) {
        List<String> subjects = Stream.of(Item.CAPABILITY, Item.EXTENSION)
                .flatMap(kind -> registry.grammar().items(kind).stream())
                .filter(item -> registry.vulkan().enables(item).stream().anyMatch(row -> isNamed(row, name)))
                .map(Item::key)
                .toList();
        return message.explained(
                subjects,
                "The shader needs " + name + ", which was not enabled when the device was created.",
                List.of(name));
    }

    private boolean isNamed(Enable row, String name) {
        int split = name.indexOf("::");
        return split < 0
                ? row.text().equals(name)
                : registry.vulkan()
                        .canonical(row.name(), row.member())
                        .equals(registry.vulkan().canonical(name.substring(0, split), name.substring(split + 2)));
    }

    private Explanation version(LogMessage message) {
        String version = message.field("version");
        String highest = message.field("highest").isEmpty() ? "1." + message.field("minor") : message.field("highest");
        List<String> fixes = new ArrayList<>();
        String profile = "spirv_" + highest.replace('.', '_');
        if (terms.profile(profile) != null) {
            fixes.add("-target spirv -profile " + profile);
        }
        if (version.matches("\\d\\.\\d")) {
            fixes.addAll(enabling(new SlangLinks.Declared(SpirvVersion.parse(version), List.of(), List.of())));
        }
        String subject = "spirv_" + version.replace('.', '_');
        return message.explained(
                terms.catalogue().find(subject) == null ? List.of() : List.of(subject),
                "The module is SPIR-V " + version + ", but the application's Vulkan version takes at most SPIR-V "
                        + highest + ".",
                fixes.isEmpty() ? List.of("Compile for SPIR-V " + highest) : fixes);
    }

    /** All that must be enabled together: first with the fewest extensions, then under the lowest Vulkan version. */
    private List<String> enabling(SlangLinks.Declared declared) {
        List<Plan> plans = Stream.concat(
                        Stream.of(VulkanVersion.FIRST), registry.vulkan().mandatory().keySet().stream())
                .distinct()
                .map(version -> Plan.of(registry, version, declared))
                .filter(plan -> plan.unmet().isEmpty()
                        && plan.extensions().stream().noneMatch(VulkanRegistry.Extension::ofInstance))
                .toList();
        return plans.isEmpty()
                ? List.of()
                : Stream.of(
                                Collections.min(
                                        plans,
                                        Comparator.comparingInt(
                                                plan -> plan.extensions().size())),
                                plans.get(0))
                        .map(VulkanErrors::text)
                        .distinct()
                        .toList();
    }

    private static String text(Plan plan) {
        List<String> parts = new ArrayList<>(plan.lines());
        if (parts.isEmpty() || !plan.version().equals(VulkanVersion.FIRST)) {
            parts.add(
                    0,
                    "VK_API_VERSION_" + plan.version().major() + "_"
                            + plan.version().minor());
        }
        return String.join(", ", parts);
    }
}
