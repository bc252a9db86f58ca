package capscope.graph.vulkan.reach;

import capscope.graph.spirv.grammar.Item;
import capscope.graph.vulkan.devices.Baselines;
import capscope.graph.vulkan.devices.Criterion;
import capscope.graph.vulkan.devices.DeviceSupport;
import capscope.graph.vulkan.rules.Enable;
import capscope.graph.vulkan.rules.Registry;
import capscope.graph.vulkan.rules.Verdict;
import capscope.graph.vulkan.rules.VulkanVersion;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** GPU models, held as a column for each fact, so that a question about all of them is a few operations on bits. Safe to share between threads. */
public final class Fleet {
    /**
     * Where the models come from.
     *
     * @param label with the date, if there is one
     * @param brief the same in a few words
     * @param members one for each model; none where only the counts are kept
     * @param superseded how many devices another report of the same model speaks for
     * @param unreadable why each bad report is bad, with its name
     */
    public record Census(
            String label, String brief, List<Member> members, int superseded, int software, List<String> unreadable) {
        public static final String OWN = "your reports";

        public boolean isOwn() {
            return brief.equals(OWN);
        }
    }

    /** The report that speaks for a model, with the values of {@link FleetColumns}. */
    public record Member(String name, String file, List<String> values) {}

    private final Registry registry;
    private final Census census;
    private final int size;
    private final Function<String, Map<String, BitSet>> columnOf;
    private final Map<String, Map<String, BitSet>> columns = new ConcurrentHashMap<>();
    private final Map<Object, Split> judged = new ConcurrentHashMap<>();

    /** {@code columnOf} gives the models with each value of a fact, and no value for a fact that was not kept. */
    public Fleet(Registry registry, Census census, int size, Function<String, Map<String, BitSet>> columnOf) {
        this.registry = registry;
        this.census = census;
        this.size = size;
        this.columnOf = columnOf;
    }

    public static Fleet of(Registry registry, FleetColumns kept, Census census) {
        List<Member> members = census.members();
        return new Fleet(registry, census, members.size(), key -> {
            int place = kept.keys().indexOf(key);
            Map<String, BitSet> column = new HashMap<>();
            for (int model = 0; place >= 0 && model < members.size(); model++) {
                column.computeIfAbsent(members.get(model).values().get(place), unused -> new BitSet())
                        .set(model);
            }
            return column;
        });
    }

    public Registry registry() {
        return registry;
    }

    public Census census() {
        return census;
    }

    Map<String, BitSet> column(String key) {
        return columns.computeIfAbsent(key, columnOf);
    }

    /** False for a property that no rule asks about. */
    boolean keeps(String key) {
        return !column(key).isEmpty();
    }

    BitSet models() {
        BitSet all = new BitSet(size);
        all.set(0, size);
        return all;
    }

    public Split all(Verdict verdict) {
        return new Split(
                verdict == Verdict.YES ? models() : new BitSet(), verdict == Verdict.NO ? models() : new BitSet());
    }

    public Split meeting(Collection<? extends Criterion> criteria) {
        Split split = all(Verdict.YES);
        for (Criterion criterion : criteria) {
            split = split.and(judge(criterion, device -> criterion.on(device).verdict()));
        }
        return split;
    }

    public Split supporting(Item item) {
        return judge(item, device -> device.supports(item));
    }

    public Split having(Enable enable) {
        return judge(enable, device -> device.has(enable));
    }

    /** What a device's report calls a criterion. */
    String nameOf(Criterion criterion) {
        return criterion
                .on(new DeviceSupport(registry, Baselines.of(VulkanVersion.FIRST)))
                .name();
    }

    private Split judge(Object question, Function<DeviceSupport, Verdict> test) {
        return judged.computeIfAbsent(question, unused -> {
            Split split = all(Verdict.UNKNOWN);
            for (BitSet left = models(); !left.isEmpty(); ) {
                Specimen specimen = new Specimen(this, left);
                Verdict verdict = test.apply(new DeviceSupport(registry, specimen.device()));
                if (verdict != Verdict.UNKNOWN) {
                    (verdict == Verdict.YES ? split.yes() : split.no()).or(specimen.alike);
                }
                left.andNot(specimen.alike);
            }
            return split;
        });
    }
}
