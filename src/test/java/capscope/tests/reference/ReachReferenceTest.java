package capscope.tests.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import capscope.data.devices.DeviceReports;
import capscope.data.devices.FleetReader;
import capscope.data.io.Progress;
import capscope.data.modules.ModuleFiles;
import capscope.data.registry.Registries;
import capscope.graph.spirv.grammar.Item;
import capscope.graph.spirv.modules.ShaderModule;
import capscope.graph.vulkan.devices.DeviceSupport;
import capscope.graph.vulkan.reach.Fleet;
import capscope.graph.vulkan.reach.ModulesAsk;
import capscope.graph.vulkan.rules.Registry;
import capscope.tests.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ReachReferenceTest {
    private static final Registry REGISTRY = Registries.builtIn();

    @Test
    void theBuiltInCountsAreWithinTwoPointsOfTheRawFields() throws IOException {
        List<String> lines = Files.readAllLines(Reference.file("features/reach.tsv"));
        assertThat(lines.subList(1, lines.size())).isNotEmpty().allSatisfy(line -> {
            String[] row = line.split("\t", -1);
            List<Map<String, Object>> platforms = Run.at(
                    Run.of("reach", row[0], "--platform", row[1], "--format", "json")
                            .json(),
                    "platforms");
            int models = Integer.parseInt(row[2]);
            assertThat(platforms.get(0)).as(line).containsEntry("models", models);
            assertThat((Integer) platforms.get(0).get("yes"))
                    .as(line)
                    .isCloseTo(Integer.parseInt(row[3]), within(models / 50));
        });
    }

    @Test
    void aFleetGivesEachDeviceTheVerdictThatItGetsAlone() {
        Fleet fleet = FleetReader.read(
                List.of(Reference.file("vulkan/devices").toString()), REGISTRY, Progress.NONE, bad -> {});
        List<DeviceSupport> all =
                DeviceReports.supports(List.of(Reference.file("vulkan/devices").toString()), REGISTRY, bad -> {});
        List<ShaderModule> modules = ModuleFiles.scan(
                List.of(Reference.file("vulkan/modules")), REGISTRY.grammar(), Progress.NONE, bad -> {});
        List<Fleet.Member> members = fleet.census().members();
        assertThat(members).hasSizeGreaterThan(15);
        for (int model = 0; model < members.size(); model++) {
            Fleet.Member member = members.get(model);
            DeviceSupport alone = all.stream()
                    .filter(each -> each.device().file().equals(member.file())
                            && member.name().contains(each.device().label().replaceFirst(" \\([^(]*\\.\\w+\\)$", "")))
                    .findFirst()
                    .orElseThrow();
            for (Item item : REGISTRY.grammar().items()) {
                assertThat(fleet.supporting(item).of(model))
                        .as("%s on %s", item, member.name())
                        .isEqualTo(alone.supports(item));
            }
            for (ShaderModule module : modules) {
                assertThat(ModulesAsk.of(fleet, List.of(module)).verdicts().of(model))
                        .as("%s on %s", module.file(), member.name())
                        .isEqualTo(alone.fit(module.needs()).verdict());
            }
        }
    }

    @Test
    void aCapabilityIsDroppedWithWhatOnlyItNeeds() {
        for (Map.Entry<String, String> top : Map.of(
                        "storage16.comp",
                        "StoragePushConstant16",
                        "mesh-ext.mesh",
                        "MeshShadingEXT",
                        "tessellation.tesc",
                        "Tessellation")
                .entrySet()) {
            List<Map<String, Object>> blockers = Run.at(
                    Run.of(
                                    "reach",
                                    Reference.file("vulkan/modules/own-" + top.getKey() + ".spv")
                                            .toString(),
                                    "--format",
                                    "json")
                            .json(),
                    "blockers");
            assertThat(blockers.get(0)).containsEntry("name", top.getValue());
            assertThat((Integer) blockers.get(0).get("models")).isGreaterThan(500);
        }
    }

    @Test
    void aProfileGoesByItsLabelAndKeepsItsNameForScripts() {
        String file = Reference.file("vulkan/devices/gpuinfo-profile-amd-rx9070xt-windows.json")
                .toString();
        assertThat(Run.of("device", file).out())
                .contains("AMD Radeon RX 9070 XT")
                .doesNotContain("VP_GPUINFO");
        assertThat(Run.<String>at(Run.of("device", file, "--format", "json").json(), "name"))
                .startsWith("VP_GPUINFO");
    }
}
