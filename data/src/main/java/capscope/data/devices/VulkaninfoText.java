package capscope.data.devices;

import capscope.data.io.JsonNode;
import capscope.graph.vulkan.reach.Platform;
import capscope.graph.vulkan.rules.VulkanRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the text that vulkaninfo prints. All before the first GPU is about the instance, and is skipped. */
final class VulkaninfoText {
    private static final Pattern GPU = Pattern.compile("GPU ?\\d{1,4}:?");
    /** The instance's kind of window is all that tells the system. */
    private static final Pattern SURFACE =
            Pattern.compile("VK_(?:KHR|MVK)_(win32|android|macos|ios|xcb|xlib|wayland)_surface");

    private static final Pattern STRUCT = Pattern.compile("(VkPhysicalDevice\\w+):?");
    private static final Pattern EXTENSIONS =
            Pattern.compile("Device Extensions:?\\s*+(?:count\\s*+=\\s*+(\\d{1,6}))?");
    private static final Pattern EXTENSION = Pattern.compile("(VK_\\w++)\\s*+: extension revision.*");
    private static final Pattern MEMBER = Pattern.compile("(\\w++(?:\\[\\d])?)\\s*+=\\s*+(.*)");
    private static final Pattern FLAGS = Pattern.compile("(\\w++):\\s*+(?:count\\s*+=\\s*+(\\d{1,6}))?");
    private static final Pattern FLAG = Pattern.compile("[A-Z0-9_]++|None");

    private static final Pattern OPEN_NUMBER = Pattern.compile("(?:m(?:ax|in)[A-Z]\\S*+\\s*+=\\s*+)?-?\\d\\w*+");

    private final PartialDevice draft;
    private String struct = "";
    private String flagsMember = "";
    private final List<String> flags = new ArrayList<>();
    private int flagCount;
    private boolean inExtensions;
    private int extensionCount = -1;

    private VulkaninfoText(VulkanRegistry vulkan) {
        draft = new PartialDevice(vulkan);
    }

    /** A draft for each GPU that states anything; none for another kind of text. */
    static List<PartialDevice> read(String text, VulkanRegistry vulkan) {
        List<VulkaninfoText> gpus = new ArrayList<>();
        // A number on a last line with no end may have lost digits.
        int lastLine = text.lastIndexOf('\n') + 1;
        String whole =
                OPEN_NUMBER.matcher(text.substring(lastLine).strip()).matches() ? text.substring(0, lastLine) : text;
        whole.lines().map(String::strip).filter(line -> !line.isEmpty()).forEach(line -> {
            if (GPU.matcher(line).matches()) {
                if (!gpus.isEmpty()) {
                    gpus.get(gpus.size() - 1).closeFlags();
                }
                gpus.add(new VulkaninfoText(vulkan));
            } else if (!gpus.isEmpty()) {
                gpus.get(gpus.size() - 1).take(line);
            }
        });
        gpus.stream()
                .filter(gpu -> gpu.flags.size() >= gpu.flagCount && text.endsWith("\n"))
                .forEach(VulkaninfoText::closeFlags);
        Matcher surface = SURFACE.matcher(gpus.isEmpty() ? "" : text);
        Platform platform = Platform.ofSystem(surface.find() ? surface.group(1).replace("win32", "windows") : "");
        gpus.forEach(gpu -> gpu.draft.platform = platform);
        return gpus.stream()
                .map(gpu -> gpu.draft)
                .filter(draft -> !draft.isEmpty())
                .toList();
    }

    private void take(String line) {
        if (!flagsMember.isEmpty() && FLAG.matcher(line).matches()) {
            flags.add(line);
            return;
        }
        // Only the next entry or its count closes a list, so one that is cut off denies nothing.
        if (line.contains("=") || line.contains(":")) {
            closeFlags();
        }
        if (!startsSection(line)) {
            takeValue(line);
        }
    }

    private void closeFlags() {
        if (!flagsMember.isEmpty()) {
            draft.add(struct, flagsMember, new JsonNode(List.copyOf(flags)));
            flagsMember = "";
        }
    }

    private boolean startsSection(String line) {
        Matcher header = STRUCT.matcher(line);
        if (header.matches()) {
            struct = header.group(1);
            inExtensions = false;
            return true;
        }
        Matcher extensions = EXTENSIONS.matcher(line);
        if (extensions.matches()) {
            inExtensions = true;
            extensionCount = extensions.group(1) == null ? -1 : Integer.parseInt(extensions.group(1));
            draft.listsAllExtensions = extensionCount == 0;
            return true;
        }
        return false;
    }

    private void takeValue(String line) {
        if (inExtensions) {
            Matcher extension = EXTENSION.matcher(line);
            if (extension.matches()) {
                draft.statements.addExtension(extension.group(1));
                draft.listsAllExtensions =
                        extensionCount >= 0 && draft.statements.extensions().size() >= extensionCount;
            }
            return;
        }
        Matcher member = MEMBER.matcher(line);
        Matcher list = FLAGS.matcher(line);
        if (member.matches()) {
            // A summary gives the properties with no heading.
            draft.add(
                    struct.isEmpty() ? PartialDevice.PROPERTIES : struct,
                    member.group(1),
                    new JsonNode(member.group(2)));
        } else if (list.matches()) {
            flagsMember = list.group(1);
            flagCount = list.group(2) == null ? Integer.MAX_VALUE : Integer.parseInt(list.group(2));
            flags.clear();
        }
    }
}
