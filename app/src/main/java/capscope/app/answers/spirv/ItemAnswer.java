package capscope.app.answers.spirv;

import capscope.app.answers.devices.FitCell;
import capscope.app.document.Block;
import capscope.app.document.Cell;
import capscope.app.document.Fact;
import capscope.app.document.Json;
import capscope.app.document.Line;
import capscope.app.document.Row;
import capscope.app.document.Section;
import capscope.app.document.Tone;
import capscope.app.document.Words;
import capscope.data.registry.ExecutionModes;
import capscope.graph.definitions.Catalogue;
import capscope.graph.spirv.grammar.Grammar;
import capscope.graph.spirv.grammar.Item;
import capscope.graph.spirv.grammar.ItemRelations;
import capscope.graph.spirv.grammar.SpirvVersion;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.devices.DeviceSupport;
import capscope.graph.vulkan.devices.Environment;
import capscope.graph.vulkan.rules.Registry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a SPIR-V item needs, in SPIR-V and in Vulkan, and whether a target environment allows it. */
public record ItemAnswer(
        Registry registry, Item item, @Nullable Environment environment) implements SpirvAnswer {
    record ItemJson(
            String name,
            String kind,
            String key,
            @Nullable Long value,
            List<String> aliases,
            @Nullable String version,
            @Nullable String lastVersion,
            List<String> extensions,
            List<String> capabilities,
            List<String> implies,
            List<WayJson> vulkan,
            String source,
            Optional<String> available,
            Optional<List<String>> lacks) {}

    record WayJson(@Json.Key("for") String gate, String type, String enable, List<String> requires) {}

    /** Such as "Capability 4472". */
    public static String kindAndNumber(Item item) {
        return (item.kind() + " " + number(item)).strip();
    }

    private static String number(Item item) {
        return item.isExtension() ? "" : Integer.toUnsignedString(item.value());
    }

    public static String versions(Item item) {
        if (item.version() == SpirvVersion.NONE) {
            return "never core";
        }
        return SpirvVersion.text(item.version())
                + (item.lastVersion() == SpirvVersion.NONE
                        ? " and later"
                        : " to " + SpirvVersion.text(item.lastVersion()));
    }

    @Override
    public Section section(Catalogue catalogue) {
        return section(catalogue, List.of());
    }

    public Section section(Catalogue catalogue, List<DeviceSupport> devices) {
        Grammar grammar = registry.grammar();
        Map<Boolean, List<Item>> dependents = ItemRelations.dependents(grammar, item).stream()
                .collect(Collectors.partitioningBy(other -> other.isCapability() && item.isCapability()));
        boolean mode = item.kind().equals("ExecutionMode");
        List<Item> models = mode ? ExecutionModes.models(grammar, item) : List.of();
        List<Block> vulkan = new ArrayList<>(ItemRelations.gates(grammar, item).stream()
                .map(gate -> ways(registry, gate))
                .toList());
        devices.forEach(device ->
                vulkan.add(verdict(device.device().label(), device.environment().allows(item))));
        List<Block> body = new ArrayList<>(List.of(
                Fact.of("Also called", item.aliases(), Words::plain),
                Fact.of("Versions", List.of(versions(item)), Words::plain),
                related("Extensions (any one)", ItemRelations.extensions(grammar, item)),
                related("Capabilities (any one)", ItemRelations.enablers(grammar, item)),
                mode && models.isEmpty()
                        ? Fact.of("Execution models", List.of("not known"), Words::muted)
                        : related("Execution models", models),
                related("Implies", ItemRelations.implied(grammar, item)),
                related("Implied by", dependents.getOrDefault(true, List.of())),
                related("Unlocks", dependents.getOrDefault(false, List.of())),
                Section.group("Vulkan", vulkan),
                Fact.of(
                        "Names in " + catalogue.label(),
                        ItemRelations.slangNames(catalogue, grammar, item),
                        Words::name)));
        if (environment != null) {
            body.add(verdict("In " + environment.label(), environment.allows(item)));
        }
        return Section.titled(item.name(), " · ", kindAndNumber(item) + " · " + registry.label(), body);
    }

    private static Fact related(String title, List<Item> items) {
        return Fact.of(title, keys(items), Words::item);
    }

    /** The ways in which Vulkan allows a capability or an extension. */
    public static Section ways(Registry registry, Item gate) {
        List<Line> ways = registry.ways(gate).stream()
                .map(way ->
                        Line.of(way.names() + (way.requires().isEmpty() ? "" : " with " + Prose.or(way.requires()))))
                .toList();
        return new Section(
                Section.Kind.NESTED,
                Line.of(
                        Words.gap("Vulkan, for "),
                        Words.item(gate.name()),
                        Words.muted(ways.isEmpty() ? ":" : " (any one):")),
                ways.isEmpty() ? List.of(Line.of(FitCell.NOT_ALLOWED)) : ways);
    }

    private static Line verdict(String where, Environment.Availability availability) {
        return Line.of(Tone.of(availability.verdict()), where + ": " + words(availability));
    }

    private static String words(Environment.Availability availability) {
        String lacks = String.join("; ", availability.lacks());
        return switch (availability.verdict()) {
            case YES -> "available";
            case UNKNOWN -> "unknown: " + lacks;
            case NO -> "lacks " + lacks;
        };
    }

    @Override
    public Row row() {
        Grammar grammar = registry.grammar();
        String enabledBy = Stream.of(ItemRelations.enablers(grammar, item), ItemRelations.extensions(grammar, item))
                .filter(ways -> !ways.isEmpty())
                .map(ways -> Prose.or(keys(ways)))
                .collect(Collectors.joining("; "));
        List<Cell> cells = new ArrayList<>(Stream.of(item.name(), item.kind(), number(item), versions(item), enabledBy)
                .map(Cell::text)
                .toList());
        availability().ifPresent(known -> cells.add(1, Cell.of(Tone.of(known.verdict()), words(known), words(known))));
        return new Row(item.key(), cells);
    }

    public Optional<Environment.Availability> availability() {
        return Optional.ofNullable(environment).map(target -> target.allows(item));
    }

    @Override
    public Record json() {
        Grammar grammar = registry.grammar();
        return new ItemJson(
                item.name(),
                item.kind(),
                item.key(),
                item.isExtension() ? null : Integer.toUnsignedLong(item.value()),
                item.aliases(),
                version(item.version()),
                version(item.lastVersion()),
                item.extensions(),
                keys(ItemRelations.enablers(grammar, item)),
                keys(ItemRelations.implied(grammar, item)),
                ItemRelations.gates(grammar, item).stream()
                        .flatMap(gate -> registry.ways(gate).stream()
                                .map(way -> new WayJson(
                                        gate.name(), way.rows().get(0).type().word(), way.names(), way.requires())))
                        .toList(),
                registry.label(),
                availability().map(known -> known.verdict().word()),
                availability().map(Environment.Availability::lacks));
    }

    private static @Nullable String version(int version) {
        return version == SpirvVersion.NONE ? null : SpirvVersion.text(version);
    }

    static List<String> keys(List<Item> items) {
        return items.stream().map(Item::key).toList();
    }
}
