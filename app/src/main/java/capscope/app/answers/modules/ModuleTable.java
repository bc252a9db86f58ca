package capscope.app.answers.modules;

import capscope.app.answers.devices.FitCell;
import capscope.app.answers.devices.Totals;
import capscope.app.document.Cell;
import capscope.app.document.Column;
import capscope.app.document.Row;
import capscope.app.document.Table;
import capscope.app.document.Tone;
import capscope.app.drawing.Caption;
import capscope.graph.spirv.grammar.SpirvVersion;
import capscope.graph.spirv.modules.ShaderModule;
import capscope.graph.text.Names;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.devices.DeviceSupport;
import capscope.graph.vulkan.devices.ModuleFits;
import capscope.graph.vulkan.rules.ModuleNeeds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Modules down, devices across. */
public final class ModuleTable {

    private ModuleTable() {}

    /** The module, its version, then a column for each device; without devices, its declarations instead. */
    public static Table of(List<ShaderModule> modules, ModuleFits fits) {
        List<DeviceSupport> devices = fits.devices();
        List<Column> columns = new ArrayList<>(List.of(Column.name("Module"), Column.name("SPIR-V")));
        devices.forEach(device -> columns.add(Column.card(device.device().label())));
        if (devices.isEmpty()) {
            columns.addAll(List.of(Column.prose("Capabilities"), Column.prose("Extensions")));
        }
        // Modules that need the same share their cells.
        Map<ModuleNeeds, List<Cell>> shared = new HashMap<>();
        Map<Cell, Cell> distinct = new HashMap<>();
        int folder = Names.commonFolder(modules.stream().map(ShaderModule::file).toList());
        Function<ShaderModule, Row> row = module -> {
            List<Cell> cells = new ArrayList<>(columns.size());
            cells.add(Cell.labelled(module.file().substring(folder), module.file()));
            cells.addAll(shared.computeIfAbsent(
                    module.needs(),
                    unused -> cells(module, fits).stream()
                            .map(cell -> distinct.computeIfAbsent(cell, Function.identity()))
                            .toList()));
            return new Row(module.file(), cells);
        };
        String subtitle = Prose.count(modules.size(), "module")
                + (devices.isEmpty() ? "" : " on " + Prose.count(devices.size(), "device"));
        List<Caption.Key> legend = devices.isEmpty()
                ? List.of()
                : List.of(
                        Tone.GOOD.key("has all that the module needs"),
                        Tone.UNKNOWN.key("the report does not say"),
                        Tone.BAD.key("lacks something"));
        Table table = Table.of(
                new Caption("SPIR-V modules", subtitle, fits.registry().label(), legend),
                columns,
                modules,
                row,
                kept -> kept.map(module -> ModuleJson.of(module, fits)));
        return devices.isEmpty() ? table : Totals.addTo(table, columns.size() - devices.size(), "module");
    }

    /** The modules that some device refuses or may refuse. One that refuses them all would hide the rest, so it counts only if there is no other. */
    public static Table problems(Table table, int devices) {
        List<Row> modules = table.rows().stream().filter(row -> !row.held()).toList();
        List<Integer> all = IntStream.range(
                        table.columns().size() - devices, table.columns().size())
                .boxed()
                .toList();
        List<Integer> hopeless = all.stream()
                .filter(column -> modules.size() > 1
                        && modules.stream()
                                .allMatch(row -> row.cells().get(column).tone() == Tone.BAD))
                .toList();
        List<Integer> telling = hopeless.equals(all)
                ? all
                : all.stream().filter(column -> !hopeless.contains(column)).toList();
        String besides = telling.equals(all)
                ? ""
                : ", leaving aside "
                        + Prose.and(hopeless.stream()
                                .map(column -> table.columns().get(column).title())
                                .toList()) + ", where no module runs";
        Table kept = table.keeping(
                row -> row.held()
                        || telling.stream()
                                .anyMatch(column -> row.cells().get(column).tone() != Tone.GOOD),
                "problems only" + besides);
        return besides.isEmpty()
                ? kept
                : kept.withCaption(kept.caption()
                        .withLegend(Stream.concat(
                                        Stream.of(Tone.PLAIN.key("Problems" + besides + ".")),
                                        table.caption().legend().stream())
                                .toList()));
    }

    private static List<Cell> cells(ShaderModule module, ModuleFits fits) {
        List<Cell> cells = new ArrayList<>(List.of(Cell.text(SpirvVersion.text(module.version()))));
        cells.addAll(fits.each(module.needs(), FitCell::of));
        if (fits.devices().isEmpty()) {
            cells.add(Cell.text(String.join(", ", module.capabilities())));
            cells.add(Cell.text(String.join(", ", module.extensions())));
        }
        return cells;
    }
}
