package capscope.tests.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.data.registry.Registries;
import capscope.graph.vulkan.devices.Device;
import capscope.graph.vulkan.devices.DeviceFacts;
import capscope.graph.vulkan.devices.DeviceSupport;
import capscope.graph.vulkan.rules.VulkanVersion;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

class CatalogueJourneyTest extends Journey {
    private static final String FEATURE = "VkPhysicalDeviceRayQueryFeaturesKHR::rayQuery";

    @Test
    void whatAReportOmitsStaysUnknown() throws TimeoutException {
        Device device = new Device(
                "Sparse",
                "Sparse",
                "sparse.json",
                "",
                "",
                new VulkanVersion(1, 3),
                Device.Origin.HARDWARE,
                new DeviceFacts.Listed(Set.of("VK_KHR_ray_query"), true, Map.of(), Map.of()));
        interact(() -> state.vulkan.devices.add(new DeviceSupport(Registries.builtIn(), device)));
        pick("rayquery");
        WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> onUi(() -> state.vulkan.loaded.get()));
        assertThat(text("#section-vulkan")).contains("Sparse: unknown", "this feature only");
        clickOn("#tab-spirv");
        settle();
        clickOn("#spirv-device");
        settle();
        clickOn("Sparse");
        enter("#spirv-filter", "4472");
        assertThat(rows("#spirv")).singleElement().asString().contains("unknown: RayQueryKHR");
    }

    @Test
    void fromASlangNameToVulkan() throws TimeoutException {
        pick("rayquery");
        WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> onUi(() -> state.vulkan.loaded.get()));
        assertThat(text("#section-vulkan")).contains(FEATURE, "VK_KHR_ray_query");
        clickOn("#graph-vulkan");
        assertThat(onUi(graph()::namesShown)).contains(FEATURE, "VK_KHR_ray_query");
        pick("4472");
        assertThat(text("#inspector")).contains("RayQueryKHR", "rayquery", FEATURE);
        assertThat(onUi(graph()::namesShown)).contains("Capability.Shader", FEATURE);
        clickOn("#tab-spirv");
        settle();
        enter("#spirv-filter", "4472");
        enter("#spirv-environment", "1.4 RayQueryKHR");
        assertThat(rows("#spirv")).singleElement().asString().contains("lacks SPV_KHR_ray_query");
    }
}
