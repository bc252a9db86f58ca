package capscope.data.devices;

import capscope.data.io.JsonNode;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.reach.Platform;
import capscope.graph.vulkan.rules.VulkanRegistry;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads the JSON of the Hardware Capability Viewer and of the Device Simulation layer, which borrows from it. */
final class HardwareJson {
    private static final String SIMULATED_EXTENSIONS = "ArrayOfVkExtensionProperties";

    private static final String MAKER = "android.ProductManufacturer";
    private static final String MODEL = "android.ProductModel";
    private static final Set<String> OF_IDENTITY = Set.of(
            "environment",
            "name",
            "platformdetails",
            MAKER,
            MODEL,
            "features",
            "properties",
            "apiVersion",
            "deviceName",
            "deviceID",
            "deviceType",
            "vendorID");
    private static final Set<String> OF_NO_USE =
            Set.of("formats", "instance", "layers", "memory", "queues", "surfacecapabilites", "propertiesCore12");

    private HardwareJson() {}

    /** Only which device a report of the viewer is about. Null for all else, sound or not, which {@link ReportReader} tells apart. */
    static @Nullable PartialDevice identify(byte[] report, VulkanRegistry vulkan) {
        return viewer(report, OF_IDENTITY::contains, vulkan);
    }

    /** Likewise, with all that it states. */
    static @Nullable PartialDevice readViewer(byte[] report, VulkanRegistry vulkan) {
        return viewer(report, key -> !OF_NO_USE.contains(key), vulkan);
    }

    private static @Nullable PartialDevice viewer(byte[] report, Predicate<String> keys, VulkanRegistry vulkan) {
        try {
            JsonNode root = JsonNode.parseOnly(report, keys);
            return isViewer(root) ? read(root, vulkan) : null;
        } catch (IOException otherForm) {
            return null;
        }
    }

    static boolean accepts(JsonNode root) {
        return isViewer(root)
                || root.get(SIMULATED_EXTENSIONS).isArray()
                || root.members().entrySet().stream()
                        .anyMatch(member -> member.getKey().startsWith("VkPhysicalDevice")
                                && member.getValue().isObject());
    }

    static PartialDevice read(JsonNode root, VulkanRegistry vulkan) {
        PartialDevice draft = new PartialDevice(vulkan);
        root.members().forEach((key, block) -> {
            if (key.startsWith("VkPhysicalDevice")) {
                draft.addStruct(key, block);
            } else if (key.matches("core\\d\\d")) {
                String stem = "VkPhysicalDeviceVulkan" + key.substring("core".length());
                draft.addStruct(stem + "Features", block.get("features"));
                draft.addStruct(stem + "Properties", block.get("properties"));
            }
        });
        draft.addStruct("VkPhysicalDeviceFeatures", root.get("features"));
        draft.addStruct(PartialDevice.PROPERTIES, root.get("properties"));
        draft.addStruct(
                "VkPhysicalDeviceSubgroupProperties", root.get("properties").get("subgroupProperties"));
        addByExtension(draft, vulkan, root.get("extended").get("devicefeatures2"), "Features", "supported");
        addByExtension(draft, vulkan, root.get("extended").get("deviceproperties2"), "Properties", "value");

        JsonNode extensions = root.get(root.get(SIMULATED_EXTENSIONS).isArray() ? SIMULATED_EXTENSIONS : "extensions");
        List<String> names = extensions.elements().stream()
                .map(each -> each.get("extensionName").text())
                .toList();
        names.stream().filter(name -> !name.isEmpty()).forEach(draft.statements::addExtension);
        draft.listsAllExtensions = extensions.isArray() && !names.contains("");
        draft.platform = Platform.ofSystem(root.get("environment").get("name").text());
        JsonNode details = root.get("platformdetails");
        if (draft.platform == Platform.ANDROID && !details.get(MODEL).text().isBlank()) {
            draft.phone = Prose.oneLine(details.get(MAKER).text().strip() + " "
                            + details.get(MODEL).text())
                    .strip();
        }
        return draft;
    }

    private static boolean isViewer(JsonNode root) {
        JsonNode properties = root.get("properties");
        return !(properties.get("apiVersion").text()
                                + properties.get("deviceName").text())
                        .isEmpty()
                && (root.get("features").isObject() || root.get("extensions").isArray());
    }

    /** A member's name alone is ambiguous, so it is looked up among the structs of its own extension. */
    private static void addByExtension(
            PartialDevice draft, VulkanRegistry vulkan, JsonNode entries, String kind, String valueKey) {
        for (JsonNode entry : entries.elements()) {
            VulkanRegistry.Extension extension =
                    vulkan.extensions().get(entry.get("extension").text());
            String member = entry.get("name").text();
            for (String name : extension == null ? List.<String>of() : extension.structs()) {
                VulkanRegistry.Struct struct = vulkan.structs().get(vulkan.currentName(name));
                if (name.contains(kind) && struct != null && struct.members().contains(member)) {
                    draft.add(name, member, entry.get(valueKey));
                }
            }
        }
    }
}
