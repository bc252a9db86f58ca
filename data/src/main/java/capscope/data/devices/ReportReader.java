package capscope.data.devices;

import capscope.data.io.JsonNode;
import capscope.graph.text.InputException;
import capscope.graph.vulkan.rules.VulkanRegistry;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Reads a report of any form. It remembers where it has seen each profile, since others may inherit from it. */
final class ReportReader {
    private final VulkanRegistry vulkan;
    private final Profiles profiles;

    ReportReader(VulkanRegistry vulkan) {
        this.vulkan = vulkan;
        profiles = new Profiles(vulkan);
    }

    /** The devices come later, since a profile's parent may be in a file that is not yet open. */
    Supplier<List<PartialDevice>> open(ReportFile file, Consumer<InputException> onIncomplete) {
        String text = file.text();
        List<PartialDevice> gpus = VulkaninfoText.read(text, vulkan);
        if (!gpus.isEmpty()) {
            return () -> gpus;
        }
        JsonNode root = Shapes.json(file.name(), text);
        if (Profiles.accepts(root)) {
            profiles.register(file, root);
            return () -> profiles.devices(file.name(), root, onIncomplete);
        } else if (HardwareJson.accepts(root)) {
            List<PartialDevice> gpu = List.of(HardwareJson.read(root, vulkan));
            return () -> gpu;
        }
        throw Shapes.notAReport(file.name(), text, root);
    }
}
