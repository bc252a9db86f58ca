package capscope.graph.vulkan;

import capscope.graph.spirv.SpirvVersion;
import java.util.List;

/**
 * How a module's declarations fare on a device.
 *
 * @param versionOk false if the device refuses the version; where that is unknown, {@code unknown} names the version
 * @param missing what Vulkan allows and the device lacks
 * @param unknown what the report or the registry leaves open
 * @param notVulkan what no Vulkan device may have
 */
public record Fit(
        Verdict verdict,
        int spirvVersion,
        boolean versionOk,
        List<String> missing,
        List<String> unknown,
        List<String> notVulkan) {
    /** A SPIR-V version as it stands among capabilities and extensions. */
    public static String versionName(int spirvVersion) {
        return "SPIR-V " + SpirvVersion.text(spirvVersion);
    }
}
