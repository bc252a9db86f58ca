package capscope.app.answers.devices;

import capscope.graph.vulkan.devices.DeviceSupport;
import capscope.graph.vulkan.devices.Fit;
import java.util.List;

/** A device's verdict on some modules. */
public record FitJson(
        String file,
        String name,
        String label,
        String verdict,
        boolean versionOk,
        List<String> missing,
        List<String> unmet,
        List<String> unknown,
        List<String> notVulkan) {
    public static FitJson of(DeviceSupport support, Fit fit) {
        return new FitJson(
                support.device().file(),
                support.device().name(),
                support.device().label(),
                fit.verdict().word(),
                fit.versionOk(),
                fit.missing(),
                fit.unmet(),
                fit.unknown(),
                fit.notVulkan());
    }
}
