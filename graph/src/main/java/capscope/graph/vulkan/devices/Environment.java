package capscope.graph.vulkan.devices;

import capscope.graph.spirv.grammar.Grammar;
import capscope.graph.spirv.grammar.Item;
import capscope.graph.spirv.grammar.ItemRelations;
import capscope.graph.spirv.grammar.SpirvVersion;
import capscope.graph.text.InputException;
import capscope.graph.text.Names;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.rules.Verdict;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A target environment: a SPIR-V version, capabilities and extensions, typed or taken from a device. */
public final class Environment {
    /** Whether an item is allowed. Each of {@code lacks} is needed, and is missing or not known to be there. */
    public record Availability(Verdict verdict, List<String> lacks) {}

    private final Grammar grammar;
    private final String label;
    private final IntFunction<Verdict> reaches;
    /** A device takes older versions too, and has its own word on what a module may declare. */
    private final boolean ofDevice;

    /** Asked only of what an answer needs, which lets a fleet judge many devices as one. */
    private final Function<Item, Verdict> has;

    private final Map<Item, Verdict> withImplied = new ConcurrentHashMap<>();

    private Environment(
            Grammar grammar,
            String label,
            IntFunction<Verdict> reaches,
            boolean ofDevice,
            Function<Item, Verdict> has) {
        this.grammar = grammar;
        this.label = label;
        this.reaches = reaches;
        this.ofDevice = ofDevice;
        this.has = has;
    }

    /** From words such as {@code 1.3 Shader SPV_KHR_ray_query vendor=AMD type=discrete}. */
    public static Environment parse(Grammar grammar, String text) {
        List<Integer> versions = new ArrayList<>();
        Set<Item> listed = new HashSet<>();
        List<String> words = Pattern.compile("[\\s,]+")
                .splitAsStream(text)
                .filter(word -> !word.isEmpty())
                .toList();
        for (String word : words) {
            if (Character.isDigit(word.charAt(0))) {
                versions.add(version(grammar, word));
            } else if (!word.matches("(vendor|type)=.+")) {
                Item item = declarable(grammar, word);
                listed.add(item);
                listed.addAll(ItemRelations.implied(grammar, item));
            }
        }
        if (versions.size() != 1) {
            throw new InputException("an environment has one SPIR-V version, as in \"1.3 Shader SPV_KHR_ray_query\"");
        }
        int version = versions.get(0);
        return new Environment(
                grammar,
                String.join(" ", words),
                wanted -> Verdict.of(wanted <= version),
                false,
                item -> Verdict.of(listed.contains(item)));
    }

    static Environment of(DeviceSupport support) {
        String label = Stream.of(
                        support.device().label(),
                        support.device().vendor(),
                        support.device().type())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        return new Environment(support.registry().grammar(), label, support::takes, true, support::supports);
    }

    private static int version(Grammar grammar, String word) {
        List<String> known = grammar.items().stream()
                .map(Item::version)
                .filter(version -> version != SpirvVersion.NONE)
                .distinct()
                .sorted()
                .map(SpirvVersion::text)
                .toList();
        if (!known.contains(word)) {
            throw new InputException("unknown SPIR-V version '" + word + "'; choose " + Prose.or(known));
        }
        return SpirvVersion.parse(word);
    }

    private static Item declarable(Grammar grammar, String word) {
        String kind = word.startsWith("SPV_") ? Item.EXTENSION : Item.CAPABILITY;
        Item item = grammar.find(kind, word);
        if (item == null) {
            throw new InputException(Names.unknown(
                    kind.toLowerCase(Locale.ROOT),
                    word,
                    grammar.items(kind).stream().map(Item::name).toList()));
        }
        return item;
    }

    public String label() {
        return label;
    }

    public Availability allows(Item item) {
        Map<String, Verdict> needs = new LinkedHashMap<>();
        if (ofDevice && (item.isCapability() || item.isExtension())) {
            needs.put(item.name(), stated(item));
        } else if (item.isExtension()) {
            needs.put(item.name(), stated(item).or(atLeast(ItemRelations.coreVersion(grammar, item))));
            needs.put("SPIR-V " + SpirvVersion.text(item.version()), atLeast(item.version()));
        } else {
            List<Item> enablers = ItemRelations.enablers(grammar, item);
            if (item.isCapability()) {
                needs.put(item.name(), stated(item));
            } else if (!enablers.isEmpty()) {
                // A capability that is there but cannot be declared is no help, so what it lacks is named instead.
                String need = enablers.stream()
                        .filter(capability -> counted(capability) == Verdict.YES)
                        .findFirst()
                        .map(this::waysToExist)
                        .orElseGet(
                                () -> Prose.or(enablers.stream().map(Item::name).toList()));
                needs.put(
                        need,
                        enablers.stream()
                                .map(capability -> counted(capability).and(exists(capability)))
                                .reduce(Verdict.NO, Verdict::or));
            }
            needs.merge(waysToExist(item), exists(item), Verdict::and);
        }
        if (!ofDevice && item.lastVersion() != SpirvVersion.NONE && atLeast(item.lastVersion() + 1) == Verdict.YES) {
            needs.put("SPIR-V " + SpirvVersion.text(item.lastVersion()) + " or lower", Verdict.NO);
        }
        needs.values().removeIf(verdict -> verdict == Verdict.YES);
        return new Availability(needs.values().stream().reduce(Verdict.YES, Verdict::and), List.copyOf(needs.keySet()));
    }

    private Verdict counted(Item capability) {
        return withImplied.computeIfAbsent(capability, unused -> {
            Verdict verdict = stated(capability);
            for (Item other : grammar.items(Item.CAPABILITY)) {
                if (verdict != Verdict.YES && grammar.implied(other).contains(capability)) {
                    verdict = verdict.or(stated(other));
                }
            }
            return verdict;
        });
    }

    /** Whether the version or an extension brings the item. */
    private Verdict exists(Item item) {
        return ItemRelations.extensions(grammar, item).stream()
                .map(extension -> stated(extension).and(atLeast(extension.version())))
                .reduce(atLeast(item.version()), Verdict::or);
    }

    private String waysToExist(Item item) {
        List<String> ways = new ArrayList<>();
        if (item.version() != SpirvVersion.NONE) {
            ways.add("SPIR-V " + SpirvVersion.text(item.version()));
        }
        for (Item extension : ItemRelations.extensions(grammar, item)) {
            ways.add(extension.name()
                    + (atLeast(extension.version()) != Verdict.YES
                            ? " with SPIR-V " + SpirvVersion.text(extension.version())
                            : ""));
        }
        return ways.isEmpty() ? "a version or extension that has it (it is reserved)" : Prose.or(ways);
    }

    private Verdict stated(Item item) {
        return has.apply(item);
    }

    private Verdict atLeast(int version) {
        return version == SpirvVersion.NONE ? Verdict.NO : reaches.apply(version);
    }
}
