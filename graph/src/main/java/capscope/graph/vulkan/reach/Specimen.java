package capscope.graph.vulkan.reach;

import capscope.graph.vulkan.devices.Device;
import capscope.graph.vulkan.devices.DeviceFacts;
import capscope.graph.vulkan.rules.Measure;
import capscope.graph.vulkan.rules.Verdict;
import capscope.graph.vulkan.rules.VulkanVersion;
import java.util.BitSet;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One model of a fleet, under the rules for any device. Each fact that they read narrows {@link #alike} to the models
 * that have the same value, so all of those get this one's verdict.
 */
final class Specimen implements DeviceFacts {
    private final Fleet fleet;
    private final int model;
    final BitSet alike;

    Specimen(Fleet fleet, BitSet unjudged) {
        this.fleet = fleet;
        model = unjudged.nextSetBit(0);
        alike = (BitSet) unjudged.clone();
    }

    Device device() {
        return new Device(
                "",
                "",
                "",
                "",
                "",
                VulkanVersion.parse(read(FleetColumns.VULKAN)),
                Device.Origin.valueOf(read(FleetColumns.ORIGIN)),
                this);
    }

    private String read(String key) {
        for (Map.Entry<String, BitSet> value : fleet.column(key).entrySet()) {
            if (value.getValue().get(model)) {
                alike.and(value.getValue());
                return value.getKey();
            }
        }
        return FleetColumns.SILENT;
    }

    @Override
    public Verdict lists(String extension) {
        Boolean listed = states(extension);
        return listed == null ? Verdict.UNKNOWN : Verdict.of(listed);
    }

    @Override
    public @Nullable Boolean states(String key) {
        String value = read(key);
        return value.equals(FleetColumns.SILENT) ? null : value.equals(FleetColumns.YES);
    }

    @Override
    public @Nullable Long measure(String key) {
        String value = Measure.of(key) == null ? FleetColumns.SILENT : read(key);
        return value.equals(FleetColumns.SILENT) ? null : Long.valueOf(value);
    }
}
