package capscope.graph.vulkan.devices;

import capscope.graph.definitions.Lazy;
import capscope.graph.spirv.grammar.Item;
import capscope.graph.spirv.grammar.SpirvVersion;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.rules.Demand;
import capscope.graph.vulkan.rules.Enable;
import capscope.graph.vulkan.rules.Extent;
import capscope.graph.vulkan.rules.ModuleNeeds;
import capscope.graph.vulkan.rules.Registry;
import capscope.graph.vulkan.rules.Rule;
import capscope.graph.vulkan.rules.Verdict;
import capscope.graph.vulkan.rules.Way;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** Judges modules, and SPIR-V versions, capabilities and extensions, on one device. Safe to share between threads. */
public final class DeviceSupport {
    private static final String CODE_RULE = "VUID-VkShaderModuleCreateInfo-pCode-";

    private final Registry registry;
    private final Device device;
    private final DeviceOffer offer;
    private final Lazy<Environment> environment = new Lazy<>(() -> Environment.of(this));
    private final Map<Demand, Obstacle> demands = new ConcurrentHashMap<>();
    private final Map<String, Obstacle> capabilities = new ConcurrentHashMap<>();
    private final Map<String, Obstacle> extensions = new ConcurrentHashMap<>();
    private final Map<Integer, Obstacle> versions = new ConcurrentHashMap<>();

    public DeviceSupport(Registry registry, Device device) {
        this.registry = registry;
        this.device = device;
        offer = new DeviceOffer(registry, device);
    }

    public Device device() {
        return device;
    }

    public Registry registry() {
        return registry;
    }

    public Environment environment() {
        return environment.get();
    }

    /** Whether a module may use the item, in a SPIR-V version that the device takes. */
    public Verdict supports(Item item) {
        if (!item.isCapability() && !item.isExtension()) {
            return environment().allows(item).verdict();
        }
        int lowest = item.extensions().stream()
                .map(name -> registry.grammar().find(Item.EXTENSION, name))
                .filter(Objects::nonNull)
                .mapToInt(Item::version)
                .reduce(item.version(), Math::min);
        Obstacle byRows = item.isCapability() ? capability(item.name()) : extension(item.name());
        return byRows.verdict().and(lowest == SpirvVersion.NONE ? Verdict.YES : takes(lowest));
    }

    /** For a feature or an extension of Vulkan. An extension counts where the device's version made it core. */
    public Verdict has(Enable enable) {
        return enable.type() == Enable.Type.EXTENSION ? offer.provides(enable.name()) : offer.holds(enable);
    }

    public Verdict meets(Demand demand) {
        return demand(demand).verdict();
    }

    public Verdict takes(int spirvVersion) {
        return version(spirvVersion).verdict();
    }

    /** The highest version that the device is known to take. */
    public int highestSpirv() {
        int minor = 0;
        while (takes(SpirvVersion.of(1, minor + 1)) == Verdict.YES) {
            minor++;
        }
        return SpirvVersion.of(1, minor);
    }

    public Fit fit(ModuleNeeds needs) {
        return fit(Criterion.of(registry, needs));
    }

    /** Takes {@link Criterion#of}, which all devices share. */
    Fit fit(List<Criterion> criteria) {
        Criterion.SpirvLevel declared = (Criterion.SpirvLevel) criteria.get(0);
        FitTally tally = new FitTally(declared.on(this));
        criteria.subList(1, criteria.size()).forEach(each -> tally.add(each.on(this)));
        return tally.fit(declared.version());
    }

    /** Named for its feature, if only one allows it. */
    Obstacle undeclared(Obstacle judged) {
        List<String> features = registry.vulkan().rows().getOrDefault(judged.name(), List.of()).stream()
                .map(row -> row.type() == Enable.Type.FEATURE ? row.member() : judged.name())
                .distinct()
                .toList();
        return new Obstacle(
                features.size() == 1 ? features.get(0) : judged.name(),
                judged.verdict(),
                judged.ways(),
                judged.vuid(),
                judged.name() + ", which is used but not declared");
    }

    Obstacle demand(Demand demand) {
        Obstacle known = demands.get(demand);
        return known != null ? known : demands.computeIfAbsent(demand, this::judgeDemand);
    }

    private Obstacle judgeDemand(Demand demand) {
        Rule rule = demand.rule();
        Enable first = rule.anyOf().get(0);
        String value = offer.valueOf(first);
        return new Obstacle(
                registry.names().key(first).replaceAll(".*::|\\[.*", ""),
                offer.meets(demand),
                rule.anyOf().stream()
                        .map(way -> demand.text(way) + (value.isEmpty() ? "" : "; it is " + value))
                        .toList(),
                rule.vuids().isEmpty() ? "" : rule.vuids().get(0),
                rule.cause());
    }

    Obstacle version(int spirvVersion) {
        Obstacle known = versions.get(spirvVersion);
        return known != null
                ? known
                : versions.computeIfAbsent(
                        spirvVersion, key -> judge(Fit.versionName(key), Way.ofVersion(key), "08737", "08737"));
    }

    Obstacle capability(String name) {
        Obstacle known = capabilities.get(name);
        return known != null ? known : capabilities.computeIfAbsent(name, this::judgeCapability);
    }

    Obstacle extension(String name) {
        Obstacle known = extensions.get(name);
        return known != null ? known : extensions.computeIfAbsent(name, this::judgeExtension);
    }

    private Obstacle judgeCapability(String name) {
        Item item = registry.grammar().find(Item.CAPABILITY, name);
        List<Way> ways =
                item == null ? Way.of(registry.vulkan().rows().getOrDefault(name, List.of())) : registry.ways(item);
        if (item == null && ways.isEmpty()) {
            return unlisted(name);
        }
        Obstacle byRows = judge(name, ways, "08740", "08739");
        Verdict verdict = byRows.verdict();
        List<String> texts = byRows.ways();
        String vuid = byRows.vuid();
        for (Demand demand : registry.rules().applying(Map.of(name, Extent.NONE))) {
            Obstacle also = demand(demand);
            if (also.verdict() != Verdict.YES) {
                vuid = verdict == Verdict.NO ? vuid : also.vuid();
                verdict = verdict.and(also.verdict());
                texts = texts.stream()
                        .map(way -> way + " and " + Prose.or(also.ways()))
                        .toList();
            }
        }
        return new Obstacle(name, verdict, texts, vuid, "");
    }

    private Obstacle judgeExtension(String name) {
        List<Enable> rows =
                name.startsWith("SPV_") ? registry.vulkan().rows().getOrDefault(name, List.of()) : List.of();
        boolean newer =
                name.startsWith("SPV_") && rows.isEmpty() && registry.grammar().find(Item.EXTENSION, name) == null;
        return newer ? unlisted(name) : judge(name, Way.of(rows), "08742", "08741");
    }

    /** A name that neither registry has may be newer than they are. */
    private static Obstacle unlisted(String name) {
        return new Obstacle(name, Verdict.UNKNOWN, List.of(), "", "");
    }

    private Obstacle judge(String name, List<Way> ways, String unmet, String forbidden) {
        Verdict verdict = ways.stream()
                .map(way -> way.rows().stream().map(offer::holds).reduce(Verdict.YES, Verdict::and))
                .reduce(Verdict.NO, Verdict::or);
        return new Obstacle(
                name,
                verdict,
                ways.stream().map(Way::text).toList(),
                CODE_RULE + (ways.isEmpty() ? forbidden : unmet),
                "");
    }
}
