package capscope.graph.vulkan;

import capscope.graph.spirv.Item;
import capscope.graph.spirv.SpirvVersion;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Judges SPIR-V versions, capabilities and extensions on one device. Safe to share between threads. */
public final class DeviceSupport {
    private static final String CODE_RULE = "VUID-VkShaderModuleCreateInfo-pCode-";
    private static final String PORTABILITY = "VK_KHR_portability_subset";
    private static final String PORTABILITY_STRUCT = "VkPhysicalDevicePortabilitySubsetFeaturesKHR";
    private static final String INTERPOLATION = "shaderSampleRateInterpolationFunctions";

    private final Registry registry;
    private final Device device;
    private final Map<String, Obstacle> capabilities = new ConcurrentHashMap<>();
    private final Map<String, Obstacle> extensions = new ConcurrentHashMap<>();
    private final Map<Integer, Obstacle> versions = new ConcurrentHashMap<>();

    public DeviceSupport(Registry registry, Device device) {
        this.registry = registry;
        this.device = device;
    }

    public Device device() {
        return device;
    }

    public Registry registry() {
        return registry;
    }

    /** For a capability or an extension. Vulkan has no rows for other items. */
    public Verdict supports(Item item) {
        return item.isCapability()
                ? capability(item.name()).verdict()
                : item.isExtension() ? extension(item.name()).verdict() : Verdict.UNKNOWN;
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

    /** Checks only what is declared, as Vulkan does. A capability that the grammar lacks comes as its number. */
    public Fit fit(int spirvVersion, List<String> declaredCapabilities, List<String> declaredExtensions) {
        Obstacle version = version(spirvVersion);
        Tally tally = new Tally();
        if (version.verdict() == Verdict.UNKNOWN) {
            tally.add(version);
        }
        for (String name : declaredCapabilities) {
            tally.add(capability(name));
        }
        for (String name : declaredExtensions) {
            tally.add(extension(name));
        }
        return new Fit(
                tally.verdict.and(version.verdict()),
                spirvVersion,
                version.verdict() != Verdict.NO,
                tally.missing,
                tally.unknown,
                tally.notVulkan);
    }

    /** The version first, then what Vulkan forbids, what is missing and what is unknown. */
    public List<Obstacle> obstacles(Fit fit) {
        Obstacle version = version(fit.spirvVersion());
        Stream<Obstacle> named = Stream.of(fit.notVulkan(), fit.missing(), fit.unknown())
                .flatMap(List::stream)
                .filter(name -> !name.equals(version.name()))
                .map(name -> isCapabilityName(name) ? capability(name) : extension(name));
        return Stream.concat(Stream.of(version).filter(each -> each.verdict() != Verdict.YES), named)
                .toList();
    }

    private boolean isCapabilityName(String name) {
        return !name.startsWith("SPV_") && !extensions.containsKey(name);
    }

    private Obstacle version(int spirvVersion) {
        Obstacle known = versions.get(spirvVersion);
        return known != null
                ? known
                : versions.computeIfAbsent(
                        spirvVersion, key -> judge(Fit.versionName(key), Ways.ofVersion(key), "08737", "08737"));
    }

    private Obstacle capability(String name) {
        Obstacle known = capabilities.get(name);
        return known != null ? known : capabilities.computeIfAbsent(name, this::judgeCapability);
    }

    private Obstacle extension(String name) {
        Obstacle known = extensions.get(name);
        return known != null ? known : extensions.computeIfAbsent(name, this::judgeExtension);
    }

    private Obstacle judgeCapability(String name) {
        Item item = registry.grammar().find(Item.CAPABILITY, name);
        List<Ways.Way> ways = item == null
                ? Ways.of(registry.vulkan().rows().getOrDefault(name, List.of()))
                : Ways.of(registry.vulkan(), item);
        if (item == null && ways.isEmpty()) {
            return unlisted(name);
        }
        Obstacle byRows = judge(name, ways, "08740", "08739");
        return name.equals("InterpolationFunction") ? withPortability(byRows) : byRows;
    }

    private Obstacle withPortability(Obstacle byRows) {
        Verdict allowed = device.lists(PORTABILITY)
                .not()
                .or(device.states(registry.vulkan().canonical(PORTABILITY_STRUCT, INTERPOLATION)));
        if (allowed == Verdict.YES) {
            return byRows;
        }
        String also = " and, under " + PORTABILITY + ", " + PORTABILITY_STRUCT + "::" + INTERPOLATION;
        return new Obstacle(
                byRows.name(),
                byRows.verdict().and(allowed),
                byRows.ways().stream().map(way -> way + also).toList(),
                byRows.verdict() == Verdict.NO ? byRows.vuid() : "VUID-RuntimeSpirv-" + INTERPOLATION + "-06325");
    }

    private Obstacle judgeExtension(String name) {
        List<Enable> rows =
                name.startsWith("SPV_") ? registry.vulkan().rows().getOrDefault(name, List.of()) : List.of();
        boolean newer =
                name.startsWith("SPV_") && rows.isEmpty() && registry.grammar().find(Item.EXTENSION, name) == null;
        return newer ? unlisted(name) : judge(name, Ways.of(rows), "08742", "08741");
    }

    /** A name that neither registry has may be newer than they are. */
    private static Obstacle unlisted(String name) {
        return new Obstacle(name, Verdict.UNKNOWN, List.of(), "");
    }

    private Obstacle judge(String name, List<Ways.Way> ways, String unmet, String forbidden) {
        Verdict verdict = ways.stream()
                .map(way -> way.rows().stream().map(this::holds).reduce(Verdict.YES, Verdict::and))
                .reduce(Verdict.NO, Verdict::or);
        return new Obstacle(
                name,
                verdict,
                ways.stream().map(Ways.Way::text).toList(),
                CODE_RULE + (ways.isEmpty() ? forbidden : unmet));
    }

    private Verdict holds(Enable row) {
        Verdict own = switch (row.type()) {
            case VERSION -> provides(row.name());
            case EXTENSION -> device.lists(row.name());
            case FEATURE, PROPERTY ->
                device.states(Statements.key(registry.vulkan(), row.name(), row.member(), row.value()));
        };
        return own.and(
                row.requires().stream().map(this::provides).reduce(Verdict::or).orElse(Verdict.YES));
    }

    /** Unlike an extension's own row, this counts an extension that the device's version made core. */
    private Verdict provides(String versionOrExtension) {
        VulkanVersion version = VulkanVersion.parse(versionOrExtension);
        if (version != null) {
            return device.reaches(version);
        }
        VulkanVersion core = registry.vulkan().coreVersionOf(versionOrExtension);
        return device.lists(versionOrExtension).or(core == null ? Verdict.NO : device.reaches(core));
    }

    /** Most fits are a yes, and then share the empty list. */
    private static final class Tally {
        private Verdict verdict = Verdict.YES;
        private List<String> missing = List.of();
        private List<String> unknown = List.of();
        private List<String> notVulkan = List.of();

        void add(Obstacle judged) {
            verdict = verdict.and(judged.verdict());
            if (judged.verdict() == Verdict.UNKNOWN) {
                unknown = with(unknown, judged.name());
            } else if (judged.ways().isEmpty()) {
                notVulkan = with(notVulkan, judged.name());
            } else if (judged.verdict() == Verdict.NO) {
                missing = with(missing, judged.name());
            }
        }

        private static List<String> with(List<String> names, String name) {
            if (names.contains(name)) {
                return names;
            }
            String[] longer = names.toArray(new String[names.size() + 1]);
            longer[names.size()] = name;
            return List.of(longer);
        }
    }
}
