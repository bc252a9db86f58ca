package capscope.graph.vulkan.devices;

import capscope.graph.vulkan.rules.Verdict;
import capscope.graph.vulkan.rules.VulkanVersion;
import org.jspecify.annotations.Nullable;

/**
 * What a report states about one device or profile.
 *
 * @param name never empty
 * @param label what people call it; its name, unless it is a profile of no named GPU
 * @param file the source as the user gave it
 * @param vendor "" if unknown
 * @param type such as "discrete GPU"; "" if unknown
 */
public record Device(
        String name,
        String label,
        String file,
        String vendor,
        String type,
        @Nullable VulkanVersion version,
        Origin origin,
        DeviceFacts facts) {

    /** Where a device comes from, which decides what its "no" means. */
    public enum Origin {
        HARDWARE("not supported"),
        /** Profiles and devices share this form, and a profile is only a floor. */
        PROFILE("not provided by this report"),
        BASELINE("not guaranteed by core Vulkan");

        private final String denial;

        Origin(String denial) {
            this.denial = denial;
        }

        public String denial() {
            return denial;
        }
    }

    public Device named(String newName, String newLabel) {
        return new Device(newName, newLabel, file, vendor, type, version, origin, facts);
    }

    Verdict reaches(VulkanVersion wanted) {
        if (version == null) {
            return wanted.equals(VulkanVersion.FIRST) ? Verdict.YES : Verdict.UNKNOWN;
        }
        return Verdict.of(version.isAtLeast(wanted));
    }

    @Override
    public String toString() {
        return name;
    }
}
