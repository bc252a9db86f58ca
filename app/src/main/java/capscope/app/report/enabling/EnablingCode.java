package capscope.app.report.enabling;

import capscope.graph.enabling.Plan;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.VulkanRegistry;
import java.util.List;
import java.util.Set;

/** Writes a plan as C99 that fills in a VkDeviceCreateInfo. */
public final class EnablingCode {
    private static final String CORE_FEATURES = "VkPhysicalDeviceFeatures";

    private EnablingCode() {}

    public static String of(Plan plan, String source) {
        StringBuilder code = new StringBuilder(comment(
                "For Vulkan " + plan.version() + ", by " + source + ". Check that the device supports these first."));
        plan.unmet().forEach(line -> code.append(comment("Cannot be enabled: " + line)));
        plan.properties().forEach(line -> code.append(comment("The device must report " + line)));
        plan.remarks().forEach(line -> code.append(comment(line)));
        plan.extensions().stream()
                .filter(VulkanRegistry.Extension::ofInstance)
                .forEach(extension -> code.append(comment("Enable on the instance: " + extension.name())));
        if (plan.extensions().stream().anyMatch(VulkanRegistry.Extension::provisional)) {
            code.append("#define VK_ENABLE_BETA_EXTENSIONS\n");
        }
        code.append("#include <vulkan/vulkan.h>\n\nvoid enable_shader_features(VkDeviceCreateInfo *info)\n{\n");
        List<String> extensions = plan.extensions().stream()
                .filter(extension -> !extension.ofInstance())
                .map(VulkanRegistry.Extension::name)
                .toList();
        if (!extensions.isEmpty()) {
            code.append("    static const char *const extensions[] = {\n");
            extensions.forEach(
                    name -> code.append("        \"").append(identifier(name)).append("\",\n"));
            code.append(
                    "    };\n    info->ppEnabledExtensionNames = extensions;\n    info->enabledExtensionCount = sizeof extensions / sizeof *extensions;\n");
        }
        plan.features().forEach((struct, members) -> code.append(features(struct, members)));
        return code
                + (extensions.isEmpty() && plan.features().isEmpty()
                        ? "    (void)info; /* Nothing needs enabling. */\n}\n"
                        : "}\n");
    }

    private static String features(VulkanRegistry.Struct struct, Set<String> members) {
        boolean core = struct.name().equals(CORE_FEATURES);
        String variable = "with" + identifier(struct.name()).replace("VkPhysicalDevice", "");
        StringBuilder code = new StringBuilder("\n    static " + identifier(struct.name()) + " " + variable + " = {\n");
        code.append(core ? "" : "        .sType = " + identifier(struct.structureType()) + ",\n");
        members.forEach(
                member -> code.append("        .").append(identifier(member)).append(" = VK_TRUE,\n"));
        return code + "    };\n"
                + (core
                        ? "    info->pEnabledFeatures = &" + variable + ";\n"
                        : "    " + variable + ".pNext = (void *)info->pNext;\n    info->pNext = &" + variable + ";\n");
    }

    /** A module's extension names and an SDK's names are input, and must not become code. */
    private static String comment(String text) {
        return "/* "
                + Prose.oneLine(text).replace("*", "* ").replace("/* ", "/ * ").replace("??", "? ?") + " */\n";
    }

    private static String identifier(String name) {
        return name.replaceAll("\\W", "_");
    }
}
