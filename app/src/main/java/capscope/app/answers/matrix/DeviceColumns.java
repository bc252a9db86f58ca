package capscope.app.answers.matrix;

import capscope.app.answers.devices.FitCell;
import capscope.app.answers.requirements.Guided;
import capscope.app.document.Cell;
import capscope.app.document.Column;
import capscope.app.document.Table;
import capscope.app.document.Tone;
import capscope.app.drawing.Caption;
import capscope.graph.slang.requirements.Formula;
import capscope.graph.support.Scope;
import capscope.graph.vulkan.devices.DeviceSupport;
import capscope.graph.vulkan.devices.FeatureNeeds;
import capscope.graph.vulkan.rules.Registry;
import capscope.graph.vulkan.rules.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Adds to the feature matrix a column for each device, by what each row needs on SPIR-V. */
public final class DeviceColumns {
    private final Scope scope;
    private final Registry registry;
    private final List<DeviceSupport> devices;
    private final Map<Formula, List<Cell>> known = new HashMap<>();

    public DeviceColumns(Scope scope, Registry registry, List<DeviceSupport> devices) {
        this.scope = scope;
        this.registry = registry;
        this.devices = List.copyOf(devices);
    }

    /** Both {@code formulaOf} and {@code others}, the rows that have no formula, go by a row's subject. */
    public Table addTo(Table matrix, Function<String, @Nullable Formula> formulaOf, Map<String, KhronosRow> others) {
        Table table = matrix.plus(
                devices.stream()
                        .map(device -> Column.card(device.device().label()))
                        .toList(),
                row -> {
                    KhronosRow other = others.get(row.subject());
                    Formula formula = other != null ? null : formulaOf.apply(row.subject());
                    return other != null
                            ? devices.stream()
                                    .map(other.onDevice())
                                    .map(FitCell::plain)
                                    .toList()
                            : formula == null
                                    ? Collections.nCopies(devices.size(), FitCell.plain(Verdict.UNKNOWN))
                                    : known.computeIfAbsent(formula, this::cells);
                });
        List<Caption.Key> legend = new ArrayList<>(matrix.caption().legend());
        legend.add(Tone.GOOD.key("a device's yes is for the feature's own atoms; a compiled shader may need more"));
        return table.withCaption(matrix.caption().withLegend(legend));
    }

    private List<Cell> cells(Formula formula) {
        FeatureNeeds needs = Guided.onVulkan(scope, registry, formula);
        return devices.stream().map(device -> FitCell.of(device, needs)).toList();
    }
}
