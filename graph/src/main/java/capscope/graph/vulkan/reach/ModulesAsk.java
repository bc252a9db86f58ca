package capscope.graph.vulkan.reach;

import static java.util.Objects.requireNonNull;

import capscope.graph.spirv.grammar.Item;
import capscope.graph.spirv.grammar.SpirvHeader;
import capscope.graph.spirv.grammar.SpirvVersion;
import capscope.graph.spirv.modules.ShaderModule;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.devices.Criterion;
import capscope.graph.vulkan.rules.Demand;
import capscope.graph.vulkan.rules.Enable;
import capscope.graph.vulkan.rules.ModuleNeeds;
import capscope.graph.vulkan.rules.Registry;
import capscope.graph.vulkan.rules.Verdict;
import capscope.graph.vulkan.rules.Way;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What some modules ask of a fleet together. A capability is given up with the extension and the features that only it needs. */
public final class ModulesAsk {
    private final Fleet fleet;
    private final Registry registry;

    /** The files that need each. */
    private final Map<Criterion, List<String>> needed = new LinkedHashMap<>();

    /** Each needed capability, with the rules that it brings by itself. */
    private final Map<Item, List<Demand>> brought = new LinkedHashMap<>();

    private ModulesAsk(Fleet fleet, List<ShaderModule> modules) {
        this.fleet = fleet;
        registry = fleet.registry();
        Map<ModuleNeeds, List<String>> alike = new LinkedHashMap<>();
        modules.forEach(module -> alike.computeIfAbsent(module.needs(), unused -> new ArrayList<>())
                .add(module.file()));
        alike.forEach((needs, files) -> {
            for (Criterion each : Criterion.of(registry, needs)) {
                needed.computeIfAbsent(
                                each instanceof Criterion.Undeclared undeclared ? undeclared.used() : each,
                                unused -> new ArrayList<>())
                        .addAll(files);
            }
        });
        for (Criterion each : needed.keySet()) {
            Item item = each instanceof Criterion.Capability capability
                    ? registry.grammar().find(Item.CAPABILITY, capability.name())
                    : null;
            if (item != null) {
                brought.put(
                        item,
                        registry.demands(
                                ModuleNeeds.of(new SpirvHeader(SpirvVersion.FIRST, List.of(item.name()), List.of()))));
            }
        }
    }

    public static Ask of(Fleet fleet, List<ShaderModule> modules) {
        return new ModulesAsk(fleet, modules)
                .ask(modules.size() == 1 ? modules.get(0).file() : Prose.count(modules.size(), "module"));
    }

    private Ask ask(String text) {
        Map<String, Set<Criterion>> groups = new LinkedHashMap<>();
        Map<Criterion, List<String>> owners = new HashMap<>();
        Map<String, Split> byName = new HashMap<>();
        for (Criterion criterion : needed.keySet()) {
            groups.computeIfAbsent(fleet.nameOf(criterion), unused -> new LinkedHashSet<>())
                    .add(criterion);
            List<String> accounting = owners(criterion);
            if (!accounting.isEmpty()) {
                owners.put(criterion, accounting);
            }
        }
        groups.forEach((name, own) -> byName.put(name, fleet.meeting(own)));
        Split whole = fleet.meeting(needed.keySet());
        List<Ask.Part> parts = new ArrayList<>();
        groups.forEach((name, own) -> {
            Split without = fleet.all(Verdict.YES);
            for (Map.Entry<String, Set<Criterion>> other : groups.entrySet()) {
                boolean goes = other.getKey().equals(name)
                        || other.getValue().stream()
                                .allMatch(each -> List.of(name).equals(owners.get(each)));
                without = goes ? without : without.and(requireNonNull(byName.get(other.getKey())));
            }
            // What a capability accounts for is named only if it keeps models out by itself.
            if (!owners.keySet().containsAll(own) || !without.yes().equals(whole.yes())) {
                parts.add(new Ask.Part(
                        name,
                        requireNonNull(byName.get(name)),
                        without,
                        own.stream()
                                .flatMap(each -> needed.getOrDefault(each, List.of()).stream())
                                .distinct()
                                .sorted()
                                .toList()));
            }
        });
        return new Ask(text, whole, parts, List.of());
    }

    /** The needed capabilities that account for an extension or a rule: by the same feature, or else by the same extension or as their stage's limit. */
    private List<String> owners(Criterion criterion) {
        if (criterion instanceof Criterion.Extension extension) {
            return capabilities(item -> item.extensions().contains(extension.name()));
        }
        if (!(criterion instanceof Criterion.AtRuntime runtime)) {
            return List.of();
        }
        List<Enable> anyOf = runtime.demand().rule().anyOf();
        List<String> features = anyOf.stream().map(registry.names()::key).toList();
        List<String> extensions =
                anyOf.stream().flatMap(way -> way.requires().stream()).toList();
        List<String> direct =
                capabilities(item -> rows(item).map(registry.names()::key).anyMatch(features::contains)
                        || brought.getOrDefault(item, List.of()).contains(runtime.demand()));
        return !direct.isEmpty()
                ? direct
                : capabilities(item -> anyOf.get(0).member().startsWith("max" + item.name())
                        || rows(item)
                                .anyMatch(
                                        row -> row.type() == Enable.Type.EXTENSION && extensions.contains(row.name())));
    }

    private List<String> capabilities(Predicate<Item> wanted) {
        return brought.keySet().stream().filter(wanted).map(Item::name).toList();
    }

    private Stream<Enable> rows(Item capability) {
        return Way.validated(registry.ways(capability)).stream();
    }
}
