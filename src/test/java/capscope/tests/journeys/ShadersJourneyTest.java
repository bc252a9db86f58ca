package capscope.tests.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.data.modules.TestModules;
import capscope.graph.spirv.grammar.SpirvVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.Clipboard;
import org.junit.jupiter.api.Test;

class ShadersJourneyTest extends Journey {
    private void addDevice(String name, boolean rayQuery) throws IOException {
        open(Files.writeString(folder.resolve(name + ".json"), """
                {"capabilities": {"device": {"extensions": {%s}, "features": {"VkPhysicalDeviceRayQueryFeaturesKHR": {"rayQuery": %s}},
                   "properties": {"VkPhysicalDeviceProperties": {"deviceName": "%s", "apiVersion": 4206592}}}},
                 "profiles": {"%s": {"api-version": "1.3.0", "label": "%s", "capabilities": ["device"]}}}""".formatted(
                        rayQuery ? "\"VK_KHR_ray_query\": 1" : "\"VK_KHR_swapchain\": 1", rayQuery, name, name, name)));
    }

    @Test
    void fromAFolderToAFailingDeviceToTheFix() throws IOException {
        Path shaders = Files.createDirectory(folder.resolve("shaders"));
        Files.write(
                shaders.resolve("plain.spv"), TestModules.declaring(SpirvVersion.FIRST, List.of("Shader"), List.of()));
        Files.write(
                shaders.resolve("rays.spv"),
                TestModules.declaring(
                        SpirvVersion.of(1, 4), List.of("Shader", "RayQueryKHR"), List.of("SPV_KHR_ray_query")));
        Files.writeString(shaders.resolve("text.spv"), "this is no module at all");
        addDevice("Old", false);
        open(shaders);
        assertThat(text("#problem")).contains("text.spv");
        assertThat(rows("#modules"))
                .satisfiesExactly(
                        row -> assertThat(row).contains("1 of 2"),
                        row -> assertThat(row).contains("plain.spv", "yes"),
                        row -> assertThat(row).contains("rays.spv", "no", "RayQueryKHR"));

        clickOn(cell("#modules", 2, 2));
        assertThat(text("#module-details"))
                .contains(
                        "rays.spv",
                        "VkPhysicalDeviceRayQueryFeaturesKHR::rayQuery",
                        "08740",
                        "VK_KHR_acceleration_structure");
        clickOn("copy C code");
        assertThat(onUi(() -> Clipboard.getSystemClipboard().getString()))
                .contains("->rayQuery = VK_TRUE", "->accelerationStructure = VK_TRUE");
    }

    @Test
    void fromAFeatureToTheDevicesThatHaveIt() throws IOException {
        addDevice("Old", false);
        addDevice("New", true);
        assertThat(rows("#devices")).anyMatch(row -> row.matches("RayQueryKHR.*\\| no.*\\| yes.*"));
        showSlangsMatrix();
        clickOn("#matrix-devices");
        assertThat(rows("#matrix")).anyMatch(row -> row.matches("rayquery \\|.*\\| no, [^|]*\\| yes.*"));
    }
}
