package capscope.data.devices;

import static java.util.Map.entry;

import capscope.data.io.JsonNode;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.devices.Device;
import capscope.graph.vulkan.devices.DeviceFacts;
import capscope.graph.vulkan.reach.Platform;
import capscope.graph.vulkan.rules.Statements;
import capscope.graph.vulkan.rules.VulkanRegistry;
import capscope.graph.vulkan.rules.VulkanVersion;
import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A device while its report is being read. */
final class PartialDevice {
    static final String PROPERTIES = "VkPhysicalDeviceProperties";

    private static final Pattern DOTTED = Pattern.compile("\\b\\d{1,3}\\.\\d{1,4}\\b");
    private static final Pattern NUMBER = Pattern.compile("(\\d{1,10})|0x\\p{XDigit}{1,8}");
    private static final String APPLE = "Apple";
    private static final List<String> TYPES = List.of("other", "integrated GPU", "discrete GPU", "virtual GPU", "CPU");
    private static final Map<Long, String> VENDORS = Map.ofEntries(
            entry(0x1002L, "AMD"),
            entry(0x1010L, "Imagination"),
            entry(0x106bL, APPLE),
            entry(0x10deL, "NVIDIA"),
            entry(0x13b5L, "Arm"),
            entry(0x144dL, "Samsung"),
            entry(0x14e4L, "Broadcom"),
            entry(0x19e5L, "Huawei"),
            entry(0x5143L, "Qualcomm"),
            entry(0x8086L, "Intel"),
            entry(0x10005L, "Mesa"));

    final Statements statements;
    boolean listsAllExtensions;
    Platform platform = Platform.UNKNOWN;

    /** Its maker and model, or "". */
    String phone = "";

    private Device.Origin origin = Device.Origin.HARDWARE;
    private String profile = "";
    private String profileLabel = "";
    private long deviceId = -1;
    private String name = "";
    private String vendor = "";
    private String type = "";
    private @Nullable VulkanVersion version;

    PartialDevice(VulkanRegistry vulkan) {
        statements = new Statements(vulkan);
    }

    /** Takes an object whose keys are struct names. */
    void addStructs(JsonNode structs) {
        structs.members().forEach(this::addStruct);
    }

    void addStruct(String struct, JsonNode members) {
        switch (struct) {
            case "VkPhysicalDeviceFeatures2", "VkPhysicalDeviceFeatures2KHR" ->
                addStruct("VkPhysicalDeviceFeatures", members.get("features"));
            case "VkPhysicalDeviceProperties2", "VkPhysicalDeviceProperties2KHR" ->
                addStruct(PROPERTIES, members.get("properties"));
            default -> members.members().forEach((member, value) -> add(struct, member, value));
        }
    }

    void add(String struct, String member, JsonNode value) {
        if (!struct.equals(PROPERTIES)) {
            statements.add(struct, member, value.value());
            return;
        }
        switch (member) {
            case "deviceName" -> name = Prose.oneLine(value.text()).strip();
            case "vendorID" -> vendor = vendorOf(value.text());
            case "deviceID" -> deviceId = number(value.text());
            case "deviceType" -> type = typeOf(value.text());
            case "limits" -> addStruct("VkPhysicalDeviceLimits", value);
            case "apiVersion" -> setVersion(value.text());
            default -> {}
        }
    }

    /** From "1.3.204", a packed number, or both in either order. Other text changes nothing. */
    void setVersion(String text) {
        Matcher dotted = DOTTED.matcher(text);
        long packed = number(text);
        VulkanVersion given = dotted.find()
                ? VulkanVersion.parse(dotted.group())
                : packed > 0 ? new VulkanVersion((int) (packed >> 22 & 127), (int) (packed >> 12 & 1023)) : null;
        if (given != null && given.isAtLeast(VulkanVersion.FIRST)) {
            version = given;
        }
    }

    boolean isEmpty() {
        return name.isEmpty()
                && version == null
                && statements.extensions().isEmpty()
                && statements.values().isEmpty();
    }

    void asProfile(String key, String label) {
        origin = Device.Origin.PROFILE;
        profile = Prose.oneLine(key);
        profileLabel = Prose.oneLine(label).strip();
    }

    boolean isSoftware() {
        return type.equals("CPU");
    }

    /** What all reports of one model share. A phone's driver comes with it, and Apple's device IDs change with the system. */
    String model(String file) {
        return platform + " "
                + (!phone.isEmpty()
                        ? phone.toLowerCase(Locale.ROOT)
                        : vendor + " " + (deviceId < 0 || vendor.equals(APPLE) ? name(file) : deviceId));
    }

    private String name(String file) {
        return !name.isEmpty() ? name : profile.isEmpty() ? fileName(file) : profile;
    }

    static String fileName(String file) {
        return Prose.oneLine(new File(file).getName());
    }

    /** Nothing may be added afterwards. */
    Device device(String file) {
        return new Device(
                name(file),
                name.isEmpty() && !profileLabel.isEmpty() ? profileLabel : name(file),
                file,
                vendor,
                type,
                version,
                origin,
                new DeviceFacts.Listed(
                        statements.extensions(), listsAllExtensions, statements.values(), statements.measures()));
    }

    private static String vendorOf(String text) {
        long id = number(text);
        return id <= 0 ? "" : VENDORS.getOrDefault(id, "0x" + Long.toHexString(id));
    }

    private static String typeOf(String text) {
        for (int code = 0; code < TYPES.size(); code++) {
            String word = TYPES.get(code);
            if (number(text) == code
                    || text.endsWith(word.toUpperCase(Locale.ROOT).replace(' ', '_'))) {
                return word;
            }
        }
        return "";
    }

    private static long number(String text) {
        Matcher number = NUMBER.matcher(text);
        return !number.matches() ? -1 : number.group(1) != null ? Long.parseLong(text) : Long.decode(text);
    }
}
