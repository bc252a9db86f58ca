package capscope.graph.vulkan.devices;

import static java.util.Objects.requireNonNull;

import capscope.graph.vulkan.rules.Demand;
import capscope.graph.vulkan.rules.Enable;
import capscope.graph.vulkan.rules.Extent;
import capscope.graph.vulkan.rules.Measure;
import capscope.graph.vulkan.rules.Registry;
import capscope.graph.vulkan.rules.Rule;
import capscope.graph.vulkan.rules.Statements;
import capscope.graph.vulkan.rules.Verdict;
import capscope.graph.vulkan.rules.VulkanVersion;
import java.util.Objects;

/** What a device has: what its report states, and where that is silent, what its version guarantees. */
final class DeviceOffer {
    private final Registry registry;
    private final Device device;
    private final Statements guaranteed;

    DeviceOffer(Registry registry, Device device) {
        this.registry = registry;
        this.device = device;
        guaranteed = registry.rules().guaranteedBy(Objects.requireNonNullElse(device.version(), VulkanVersion.FIRST));
    }

    Verdict holds(Enable row) {
        Verdict own = switch (row.type()) {
            case VERSION -> provides(row.name());
            case EXTENSION -> device.facts().lists(row.name());
            case FEATURE, PROPERTY -> states(row);
        };
        return own.and(brings(row));
    }

    Verdict meets(Demand demand) {
        Rule rule = demand.rule();
        if (rule.when().size() == 1 && rule.when().get(0).contains("::")) {
            // A device that has one feature must have those that it needs, so a report need not list them.
            return Verdict.of(holds(registry.names().enable(rule.when().get(0))) == Verdict.NO
                    || states(rule.anyOf().get(0)) != Verdict.NO);
        }
        Verdict verdict =
                rule.isPortability() ? device.facts().lists(Rule.PORTABILITY).not() : Verdict.NO;
        for (Enable way : rule.anyOf()) {
            Measure measure = Measure.of(way.text());
            verdict = verdict.or(measure == null ? holds(way) : covers(way, measure, demand.extent()));
        }
        return verdict;
    }

    /** The value that the report gives a measured property, or "". */
    String valueOf(Enable property) {
        String name = registry.names().key(property);
        Long value = device.facts().measure(name);
        return value == null ? "" : requireNonNull(Measure.of(name)).text(value);
    }

    private Verdict states(Enable row) {
        String key = Statements.key(registry.vulkan(), row.name(), row.member(), row.value());
        Boolean stated = device.facts().states(key);
        // A profile's list of bits adds to the mandatory ones, and denies none of them.
        boolean open = stated == null || (isProfile() && key.contains("&"));
        if (open && guaranteed.values().containsKey(key)) {
            return Verdict.YES;
        }
        return stated == null ? Verdict.UNKNOWN : Verdict.of(stated);
    }

    private Verdict covers(Enable property, Measure measure, Extent wanted) {
        String name = registry.names().key(property);
        Long stated = device.facts().measure(name);
        Long least = guaranteed.measures().get(name);
        if (stated == null) {
            return least != null && measure.covers(least, wanted) == Verdict.YES
                    ? Verdict.YES
                    : Verdict.UNKNOWN.and(brings(property));
        }
        // A profile may repeat a value that was enough for an earlier version than its own.
        long first =
                registry.rules().guaranteedBy(VulkanVersion.FIRST).measures().getOrDefault(name, 0L);
        boolean raised = least != null && isProfile() && stated >= first;
        return measure.covers(raised ? measure.better(stated, requireNonNull(least)) : stated, wanted);
    }

    private boolean isProfile() {
        return device.origin() == Device.Origin.PROFILE;
    }

    private Verdict brings(Enable row) {
        return row.requires().stream().map(this::provides).reduce(Verdict::or).orElse(Verdict.YES);
    }

    /** Unlike an extension's own row, this counts an extension that the device's version made core. */
    Verdict provides(String versionOrExtension) {
        VulkanVersion version = VulkanVersion.parse(versionOrExtension);
        if (version != null) {
            return device.reaches(version);
        }
        VulkanVersion core = registry.vulkan().coreVersionOf(versionOrExtension);
        return device.facts().lists(versionOrExtension).or(core == null ? Verdict.NO : device.reaches(core));
    }
}
