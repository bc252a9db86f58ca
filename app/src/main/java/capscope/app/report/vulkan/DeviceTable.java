package capscope.app.report.vulkan;

import capscope.app.drawing.Caption;
import capscope.app.drawing.Hue;
import capscope.app.report.table.Cell;
import capscope.app.report.table.Column;
import capscope.app.report.table.Row;
import capscope.app.report.table.Table;
import capscope.app.report.table.Tone;
import capscope.graph.spirv.Item;
import capscope.graph.spirv.SpirvVersion;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.DeviceSupport;
import capscope.graph.vulkan.Registry;
import capscope.graph.vulkan.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** Devices side by side, by SPIR-V capability and extension. */
public final class DeviceTable {
    private DeviceTable() {}

    /** The rows that describe the devices come first, and have no subject. */
    public static Table of(Registry registry, List<DeviceSupport> devices, boolean differencesOnly) {
        List<Column> columns = new ArrayList<>(List.of(Column.name("Name")));
        devices.forEach(each -> columns.add(Column.card(each.device().name())));
        List<Row> rows = new ArrayList<>(List.of(
                about("Vulkan", devices, each -> Objects.toString(each.device().version(), "")),
                about("SPIR-V", devices, DeviceTable::spirv),
                about("Vendor", devices, each -> each.device().vendor()),
                about("Type", devices, each -> each.device().type()),
                about("No means", devices, each -> each.device().origin().denial())));
        int described = rows.size();
        for (Item item : items(registry)) {
            List<Verdict> verdicts =
                    devices.stream().map(each -> each.supports(item)).toList();
            if (!differencesOnly || verdicts.stream().distinct().count() > 1) {
                List<Cell> cells = new ArrayList<>(List.of(Cell.text(item.name())));
                verdicts.forEach(verdict -> cells.add(FitCell.plain(verdict)));
                rows.add(new Row(item.key(), cells));
            }
        }
        Caption caption = new Caption(
                "Devices",
                differencesOnly
                        ? Prose.count(rows.size() - described, "difference") + " in SPIR-V capabilities and extensions"
                        : "The SPIR-V capabilities and extensions that Vulkan allows",
                registry.label(),
                List.of(
                        Tone.GOOD.key("supported"),
                        Tone.BAD.key("not provided by this report"),
                        Tone.UNKNOWN.key("the report does not say")));
        return new Table(caption, columns, rows);
    }

    /** The capabilities and then the extensions that some Vulkan device may have, by name. */
    public static List<Item> items(Registry registry) {
        return Stream.of(Item.CAPABILITY, Item.EXTENSION)
                .flatMap(kind -> registry.grammar().items(kind).stream().sorted(Comparator.comparing(Item::name)))
                .filter(item -> !registry.vulkan().enables(item).isEmpty())
                .toList();
    }

    private static String spirv(DeviceSupport support) {
        int highest = support.highestSpirv();
        boolean open = support.takes(highest + SpirvVersion.of(0, 1)) == Verdict.UNKNOWN;
        return (open ? "at least " : "") + SpirvVersion.text(highest);
    }

    private static Row about(String title, List<DeviceSupport> devices, Function<DeviceSupport, String> fact) {
        List<Cell> cells = new ArrayList<>(List.of(Cell.text(title)));
        devices.stream()
                .map(fact)
                .forEach(text -> cells.add(text.isEmpty() ? Cell.of(Tone.MUTED, "not stated", "") : Cell.text(text)));
        return new Row("", cells, Hue.NEUTRAL, true);
    }
}
