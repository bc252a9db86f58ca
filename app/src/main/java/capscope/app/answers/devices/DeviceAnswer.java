package capscope.app.answers.devices;

import capscope.app.document.Block;
import capscope.app.document.Cell;
import capscope.app.document.Column;
import capscope.app.document.Document;
import capscope.app.document.Line;
import capscope.app.document.Row;
import capscope.app.document.Section;
import capscope.app.document.Table;
import capscope.app.document.Tone;
import capscope.app.drawing.Caption;
import capscope.app.drawing.Hue;
import capscope.graph.definitions.Catalogue;
import capscope.graph.spirv.grammar.Item;
import capscope.graph.spirv.grammar.SpirvVersion;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.devices.Device;
import capscope.graph.vulkan.devices.DeviceFlags;
import capscope.graph.vulkan.devices.DeviceSupport;
import capscope.graph.vulkan.rules.Registry;
import capscope.graph.vulkan.rules.Verdict;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** Devices side by side, by SPIR-V capability and extension. */
public final class DeviceAnswer {
    record DeviceJson(
            String file,
            String name,
            String label,
            String vendor,
            String type,
            String vulkan,
            String spirv,
            String noMeans,
            Map<String, String> capabilities,
            Map<String, String> extensions,
            String flags,
            String slang,
            String source) {}

    private DeviceAnswer() {}

    public static Document of(
            Catalogue catalogue, Registry registry, List<DeviceSupport> devices, boolean differencesOnly) {
        Table table = table(registry, devices, differencesOnly && devices.size() > 1)
                .withJson(() -> devices.stream().map(device -> json(catalogue, device)));
        return new Document(
                table,
                () -> Stream.<Block>concat(
                                Stream.of(table),
                                devices.stream()
                                        .flatMap(each -> Stream.of(
                                                Line.BLANK,
                                                new Section(
                                                        Section.Kind.NESTED,
                                                        Line.of("slangc flags for "
                                                                + each.device().label() + ", by " + catalogue.label()
                                                                + ":"),
                                                        List.of(Line.of(DeviceFlags.of(catalogue, each)))))))
                        .toList());
    }

    private static DeviceJson json(Catalogue catalogue, DeviceSupport support) {
        Device device = support.device();
        Map<String, String> capabilities = new LinkedHashMap<>();
        Map<String, String> extensions = new LinkedHashMap<>();
        for (Item item : support.registry().allowedItems()) {
            (item.isCapability() ? capabilities : extensions)
                    .put(item.name(), support.supports(item).word());
        }
        return new DeviceJson(
                device.file(),
                device.name(),
                device.label(),
                device.vendor(),
                device.type(),
                Objects.toString(device.version(), ""),
                SpirvVersion.text(support.highestSpirv()),
                device.origin().denial(),
                capabilities,
                extensions,
                DeviceFlags.of(catalogue, support),
                catalogue.label(),
                support.registry().label());
    }

    /** The rows that describe the devices come first, and have no subject. */
    private static Table table(Registry registry, List<DeviceSupport> devices, boolean differencesOnly) {
        List<Column> columns = new ArrayList<>(List.of(Column.name("Name")));
        devices.forEach(each -> columns.add(Column.card(each.device().label())));
        List<Row> rows = new ArrayList<>(List.of(
                about("Vulkan", devices, each -> Objects.toString(each.device().version(), "")),
                about("SPIR-V", devices, DeviceAnswer::spirv),
                about("Vendor", devices, each -> each.device().vendor()),
                about("Type", devices, each -> each.device().type()),
                about("No means", devices, each -> each.device().origin().denial())));
        int described = rows.size();
        for (Item item : registry.allowedItems()) {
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
        return Totals.addTo(new Table(caption, columns, rows), 1, differencesOnly ? "difference" : "name");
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
