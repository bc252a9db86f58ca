package capscope.app.report.spirv;

import capscope.app.drawing.Caption;
import capscope.app.report.table.Cell;
import capscope.app.report.table.Column;
import capscope.app.report.table.Json;
import capscope.app.report.table.Row;
import capscope.app.report.table.Table;
import capscope.graph.items.Environment;
import capscope.graph.items.ItemRelations;
import capscope.graph.spirv.Grammar;
import capscope.graph.spirv.Item;
import capscope.graph.spirv.SpirvVersion;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.Registry;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** SPIR-V items, a row each, with their availability if there is a target environment. */
public final class ItemTable {
    private ItemTable() {}

    public static Table of(Registry registry, String title, List<Item> items, @Nullable Environment environment) {
        List<Column> columns = new ArrayList<>(List.of(
                Column.name("Name"),
                Column.name("Kind"),
                Column.name("Number"),
                Column.name("Versions"),
                Column.prose("Enabled by")));
        if (environment != null) {
            columns.add(1, Column.prose("Availability"));
        }
        return new Table(
                new Caption(title, environment == null ? "" : environment.label(), registry.label(), List.of()),
                columns,
                items.stream()
                        .map(item -> row(registry.grammar(), item, environment))
                        .toList());
    }

    private static Row row(Grammar grammar, Item item, @Nullable Environment environment) {
        String enabledBy = Stream.of(ItemRelations.enablers(grammar, item), ItemRelations.extensions(grammar, item))
                .filter(ways -> !ways.isEmpty())
                .map(ways -> Prose.or(keys(ways)))
                .collect(Collectors.joining("; "));
        List<Cell> cells = new ArrayList<>(List.of(
                Cell.text(item.name()),
                Cell.text(item.kind()),
                Cell.text(ItemFacts.number(item)),
                Cell.text(ItemFacts.versions(item)),
                Cell.text(enabledBy)));
        if (environment != null) {
            Environment.Availability availability = environment.allows(item);
            String verdict = ItemFacts.verdict(availability);
            cells.add(1, Cell.of(ItemFacts.tone(availability.verdict()), verdict, verdict));
        }
        return new Row(item.key(), cells);
    }

    public static Object json(Registry registry, Item item, @Nullable Environment environment) {
        Grammar grammar = registry.grammar();
        Map<String, @Nullable Object> json = Json.object(
                "name",
                item.name(),
                "kind",
                item.kind(),
                "key",
                item.key(),
                "value",
                item.isExtension() ? null : Integer.toUnsignedLong(item.value()),
                "aliases",
                item.aliases(),
                "version",
                version(item.version()),
                "lastVersion",
                version(item.lastVersion()),
                "extensions",
                item.extensions(),
                "capabilities",
                keys(ItemRelations.enablers(grammar, item)),
                "implies",
                keys(ItemRelations.implied(grammar, item)),
                "vulkan",
                ItemRelations.gates(grammar, item).stream()
                        .flatMap(gate -> registry.vulkan().enables(gate).stream()
                                .map(way -> Json.object(
                                        "for",
                                        gate.name(),
                                        "type",
                                        way.type().name().toLowerCase(Locale.ROOT),
                                        "enable",
                                        way.text(),
                                        "requires",
                                        way.requires())))
                        .toList(),
                "source",
                registry.label());
        if (environment != null) {
            Environment.Availability availability = environment.allows(item);
            json.put("available", availability.verdict().word());
            json.put("lacks", availability.lacks());
        }
        return json;
    }

    private static @Nullable String version(int version) {
        return version == SpirvVersion.NONE ? null : SpirvVersion.text(version);
    }

    static List<String> keys(List<Item> items) {
        return items.stream().map(Item::key).toList();
    }
}
