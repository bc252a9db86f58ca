package capscope.graph.vulkan.reach;

import capscope.graph.spirv.grammar.Item;
import capscope.graph.text.InputException;
import capscope.graph.vulkan.devices.Baselines;
import capscope.graph.vulkan.rules.Enable;
import capscope.graph.vulkan.rules.ItemIndex;
import capscope.graph.vulkan.rules.Measure;
import capscope.graph.vulkan.rules.Registry;
import capscope.graph.vulkan.rules.Verdict;
import capscope.graph.vulkan.rules.VulkanRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One item of a question, judged on a fleet.
 *
 * @param parts what could be given up of it
 * @param remarks why a verdict holds for all models, where that has nothing to do with them
 */
public record Ask(String text, Split verdicts, List<Part> parts, List<String> remarks) {
    /**
     * Parts of one name in several items are given up together.
     *
     * @param alone the verdicts on this part
     * @param without the verdicts on the rest of its item
     * @param files those that need it
     */
    public record Part(String name, Split alone, Split without, List<String> files) {}

    /** For an item that is all or nothing. */
    public static Ask whole(Fleet fleet, String text, Split verdicts, List<String> remarks) {
        return new Ask(text, verdicts, List.of(new Part(text, verdicts, fleet.all(Verdict.YES), List.of())), remarks);
    }

    /** Null unless the text is a name from SPIR-V or Vulkan, or a baseline's. Of several features of one name, any will do. */
    public static @Nullable Ask named(Fleet fleet, ItemIndex index, String name) {
        Registry registry = fleet.registry();
        List<Enable> ofVulkan = Baselines.of(registry).stream()
                .filter(core -> core.file().equalsIgnoreCase(name))
                .map(core -> registry.names()
                        .enable("VK_VERSION_" + String.valueOf(core.version()).replace('.', '_')))
                .collect(Collectors.toCollection(ArrayList::new));
        ofVulkan.addAll(index.vulkanNamed(name));
        if (!ofVulkan.isEmpty()) {
            return whole(
                    fleet,
                    name,
                    ofVulkan.stream().map(enable -> having(fleet, enable)).reduce(fleet.all(Verdict.NO), Split::or),
                    List.of());
        }
        if (index.grammar().byKey(name) == null && index.named(name).isEmpty()) {
            return null;
        }
        Item item = index.get(name);
        boolean forbidden = (item.isCapability() || item.isExtension())
                && registry.ways(item).isEmpty();
        return whole(
                fleet,
                item.key(),
                fleet.supporting(item),
                forbidden
                        ? List.of(item.name() + " is not allowed in "
                                + registry.vulkan().label() + ".")
                        : List.of());
    }

    private static Split having(Fleet fleet, Enable enable) {
        VulkanRegistry.Extension extension =
                fleet.registry().vulkan().extensions().get(enable.name());
        if (extension != null && extension.ofInstance()) {
            throw new InputException(
                    enable.name() + " is an instance extension, which comes with the loader and not with a GPU");
        }
        if (enable.type() == Enable.Type.PROPERTY
                && (Measure.of(enable.text()) != null
                        || !fleet.keeps(fleet.registry().names().key(enable)))) {
            throw new InputException(enable.member()
                    + " is a limit or a property with a value; give the SPIR-V capability or the modules that need it");
        }
        return fleet.having(enable);
    }
}
