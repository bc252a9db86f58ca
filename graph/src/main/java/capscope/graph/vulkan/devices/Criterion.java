package capscope.graph.vulkan.devices;

import capscope.graph.spirv.grammar.SpirvHeader;
import capscope.graph.vulkan.rules.Demand;
import capscope.graph.vulkan.rules.ModuleNeeds;
import capscope.graph.vulkan.rules.Registry;
import java.util.ArrayList;
import java.util.List;

/** One thing that a module or a feature asks of a device. */
public sealed interface Criterion {
    Obstacle on(DeviceSupport device);

    record SpirvLevel(int version) implements Criterion {
        @Override
        public Obstacle on(DeviceSupport device) {
            return device.version(version);
        }
    }

    record Capability(String name) implements Criterion {
        @Override
        public Obstacle on(DeviceSupport device) {
            return device.capability(name);
        }
    }

    record Extension(String name) implements Criterion {
        @Override
        public Obstacle on(DeviceSupport device) {
            return device.extension(name);
        }
    }

    record AtRuntime(Demand demand) implements Criterion {
        @Override
        public Obstacle on(DeviceSupport device) {
            return device.demand(demand);
        }
    }

    /** What a module uses and does not declare. */
    record Undeclared(Criterion used) implements Criterion {
        @Override
        public Obstacle on(DeviceSupport device) {
            return device.undeclared(used.on(device));
        }
    }

    /** The declared version comes first. Implied capabilities are not checked, as in Vulkan. */
    static List<Criterion> of(Registry registry, ModuleNeeds needs) {
        List<Criterion> all =
                new ArrayList<>(List.of(new SpirvLevel(needs.declared().version())));
        all.addAll(names(needs.declared()));
        registry.demands(needs).forEach(demand -> all.add(new AtRuntime(demand)));
        if (needs.undeclared().version() > needs.declared().version()) {
            all.add(new Undeclared(new SpirvLevel(needs.undeclared().version())));
        }
        names(needs.undeclared()).forEach(used -> all.add(new Undeclared(used)));
        return all;
    }

    private static List<Criterion> names(SpirvHeader header) {
        List<Criterion> all = new ArrayList<>();
        header.capabilities().forEach(name -> all.add(new Capability(name)));
        header.extensions().forEach(name -> all.add(new Extension(name)));
        return all;
    }
}
