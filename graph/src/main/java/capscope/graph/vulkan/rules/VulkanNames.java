package capscope.graph.vulkan.rules;

import capscope.graph.definitions.Lazy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Finds Vulkan's features, properties, extensions and versions by name, each with what brings it. */
public final class VulkanNames {
    private final VulkanRegistry vulkan;
    private final Map<String, List<String>> extensionsByStruct = new HashMap<>();
    private final Map<String, String> ownNames = new HashMap<>();

    private final Lazy<Map<String, List<VulkanRegistry.Struct>>> structsByMember = new Lazy<>(this::indexMembers);

    public VulkanNames(VulkanRegistry vulkan) {
        this.vulkan = vulkan;
        for (VulkanRegistry.Extension extension : vulkan.extensions().values()) {
            for (String struct : extension.structs()) {
                List<String> known =
                        extensionsByStruct.computeIfAbsent(vulkan.currentName(struct), unused -> new ArrayList<>());
                if (!known.contains(extension.name())) {
                    known.add(extension.name());
                }
            }
        }
        vulkan.promoted().forEach((own, gathered) -> ownNames.put(gathered, own));
    }

    private Map<String, List<VulkanRegistry.Struct>> indexMembers() {
        Map<String, List<VulkanRegistry.Struct>> index = new HashMap<>();
        vulkan.structs()
                .values()
                .forEach(struct -> struct.members()
                        .forEach(member -> index.computeIfAbsent(
                                        member.toLowerCase(Locale.ROOT), unused -> new ArrayList<>())
                                .add(struct)));
        return index;
    }

    /** A member under the struct that first had it, as opposed to the Vulkan1x struct that gathers it. */
    public String ownName(String struct, String member) {
        String canonical = vulkan.canonical(struct, member);
        return ownNames.getOrDefault(canonical, canonical);
    }

    /** For a version, an extension or {@code Struct::member} in any spelling, whether or not the registry has it. */
    public Enable enable(String name) {
        int split = name.indexOf("::");
        if (split < 0) {
            return new Enable(
                    name.startsWith("VK_VERSION_") ? Enable.Type.VERSION : Enable.Type.EXTENSION,
                    name,
                    "",
                    "",
                    List.of());
        }
        String own = ownName(name.substring(0, split), name.substring(split + 2));
        String struct = own.substring(0, own.indexOf("::"));
        VulkanRegistry.Struct known = vulkan.structs().get(struct);
        VulkanVersion core = known == null ? null : known.core();
        List<String> requires = new ArrayList<>();
        if (core != null) {
            requires.add("VK_VERSION_" + core.major() + "_" + core.minor());
        }
        requires.addAll(extensionsByStruct.getOrDefault(struct, List.of()));
        return new Enable(
                struct.contains("Features") ? Enable.Type.FEATURE : Enable.Type.PROPERTY,
                struct,
                own.substring(struct.length() + 2),
                "",
                List.copyOf(requires));
    }

    /** All that a name stands for: an extension, {@code Struct::member}, or each struct's member of that name. Case is ignored. */
    public List<Enable> find(String name) {
        String[] parts = name.split("::|\\.", -1);
        String member = parts[parts.length - 1];
        String wanted = parts.length == 1 ? "" : vulkan.currentName(parts[0]);
        Stream<String> members = structsByMember.get().getOrDefault(member.toLowerCase(Locale.ROOT), List.of()).stream()
                .filter(struct -> wanted.isEmpty() || struct.name().equalsIgnoreCase(wanted))
                .flatMap(struct -> struct.members().stream()
                        .filter(member::equalsIgnoreCase)
                        .map(each -> struct.name() + "::" + each));
        return Stream.concat(vulkan.extensions().keySet().stream().filter(name::equalsIgnoreCase), members)
                .map(this::enable)
                .distinct()
                .toList();
    }

    /** The names of all extensions and features. */
    public Stream<String> all() {
        return Stream.concat(
                vulkan.extensions().keySet().stream(),
                vulkan.structs().values().stream()
                        .filter(struct -> struct.name().contains("Features"))
                        .flatMap(struct -> struct.members().stream()));
    }

    /** What all spellings of a feature, property, extension or version share. */
    public String key(Enable enable) {
        return enable.member().isEmpty() ? enable.name() : vulkan.canonical(enable.name(), enable.member());
    }
}
