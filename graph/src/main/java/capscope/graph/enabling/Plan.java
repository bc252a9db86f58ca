package capscope.graph.enabling;

import capscope.graph.spirv.SlangLinks;
import capscope.graph.vulkan.Registry;
import capscope.graph.vulkan.VulkanRegistry;
import capscope.graph.vulkan.VulkanVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What to enable under one Vulkan version.
 *
 * @param features the members to set, by struct; no two of these structs exclude each other in one chain
 * @param properties what the device must report; nothing enables these
 * @param remarks other features that allow a capability too, since only the shader's code says which one it needs
 * @param unmet what no device of this version can offer, each with the reason
 */
public record Plan(
        VulkanVersion version,
        List<VulkanRegistry.Extension> extensions,
        Map<VulkanRegistry.Struct, Set<String>> features,
        List<String> properties,
        List<String> remarks,
        List<String> unmet) {
    public static Plan of(Registry registry, VulkanVersion version, SlangLinks.Declared declared) {
        return new Planner(registry, version).plan(declared);
    }

    /** Extensions, then features and properties, a line each. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        extensions.forEach(extension -> lines.add(extension.name() + (extension.ofInstance() ? " (instance)" : "")));
        features.forEach((struct, members) -> members.forEach(member -> lines.add(struct.name() + "::" + member)));
        properties.forEach(property -> lines.add("check " + property));
        return lines;
    }
}
