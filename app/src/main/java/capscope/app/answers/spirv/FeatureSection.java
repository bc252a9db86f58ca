package capscope.app.answers.spirv;

import capscope.app.answers.devices.FitCell;
import capscope.app.answers.requirements.Guided;
import capscope.app.document.Block;
import capscope.app.document.Cell;
import capscope.app.document.Line;
import capscope.app.document.Section;
import capscope.app.document.Tone;
import capscope.graph.definitions.Labels;
import capscope.graph.sets.Bits;
import capscope.graph.slang.requirements.Formula;
import capscope.graph.spirv.grammar.Item;
import capscope.graph.spirv.grammar.SpirvHeader;
import capscope.graph.support.Scope;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.devices.DeviceSupport;
import capscope.graph.vulkan.devices.FeatureNeeds;
import capscope.graph.vulkan.devices.Fit;
import capscope.graph.vulkan.rules.Registry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What Vulkan requires of a Slang feature, and each device's verdict on it. */
public final class FeatureSection {
    private FeatureSection() {}

    /** It is empty for a formula that has no SPIR-V cell in the scope. */
    public static Section of(Scope scope, Registry registry, Formula formula, List<DeviceSupport> devices) {
        FeatureNeeds needs = Guided.onVulkan(scope, registry, formula);
        List<Block> body = new ArrayList<>();
        if (!needs.isSettled()) {
            body.add(Line.of(
                    Tone.UNKNOWN,
                    FitCell.unsettled(needs).note()
                            + (needs.unrestricted() || needs.parts().isEmpty() ? "" : ". Before that:")));
        }
        (needs.unrestricted() ? Map.<SpirvHeader, Bits>of() : needs.parts()).forEach((part, stages) -> {
            body.add(Line.muted((needs.parts().size() > 1
                            ? "In " + Prose.some(Labels.stages(needs.scope().space(), stages), 3) + ": "
                            : "")
                    + Fit.versionName(part.version()) + " or later"));
            for (String name : part.names()) {
                Item gate = registry.grammar().byKey(name);
                body.add(
                        gate == null
                                ? Line.muted(name + ": unknown to " + registry.label())
                                : ItemAnswer.ways(registry, gate));
            }
        });
        if (!body.isEmpty()) {
            needs.features().forEach(name -> body.add(Line.of("Also needs " + name)));
        }
        if (needs.isSettled() && !body.isEmpty() && !devices.isEmpty()) {
            List<Block> verdicts = new ArrayList<>();
            for (DeviceSupport device : devices) {
                Cell cell = FitCell.of(device, needs);
                verdicts.add(Line.of(cell.tone(), device.device().label() + ": " + cell.exact()));
            }
            verdicts.add(
                    Line.muted("A verdict speaks for this feature only. A shader's verdict comes from its .spv file."));
            body.addAll(0, verdicts);
        }
        return Section.group("Vulkan", body);
    }
}
