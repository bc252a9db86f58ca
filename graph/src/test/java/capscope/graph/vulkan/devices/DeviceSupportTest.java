package capscope.graph.vulkan.devices;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.graph.definitions.TestDefinitions;
import capscope.graph.slang.requirements.Formula;
import capscope.graph.spirv.grammar.Item;
import capscope.graph.spirv.grammar.SpirvHeader;
import capscope.graph.spirv.grammar.SpirvVersion;
import capscope.graph.support.Scope;
import capscope.graph.vulkan.rules.ModuleNeeds;
import capscope.graph.vulkan.rules.TestRegistry;
import capscope.graph.vulkan.rules.Verdict;
import capscope.graph.vulkan.rules.VulkanVersion;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class DeviceSupportTest {
    private static final Map<String, Boolean> RAYS = Map.of(TestRegistry.RAY_FEATURES + "::rayQuery", true);

    private static DeviceSupport device(Set<String> extensions, Map<String, Boolean> features) {
        return new DeviceSupport(
                TestRegistry.SMALL,
                new Device(
                        "GPU",
                        "GPU",
                        "",
                        "",
                        "",
                        new VulkanVersion(1, 1),
                        Device.Origin.HARDWARE,
                        new DeviceFacts.Listed(extensions, true, features, Map.of())));
    }

    @Test
    void aFeatureCountsOnlyWithItsExtension() {
        Item rays = TestRegistry.item("RayQueryKHR");

        assertThat(device(Set.of("VK_KHR_ray_query"), RAYS).supports(rays)).isEqualTo(Verdict.YES);
        assertThat(device(Set.of(), RAYS).supports(rays)).isEqualTo(Verdict.NO);
        assertThat(device(Set.of("VK_KHR_ray_query"), Map.of()).supports(rays)).isEqualTo(Verdict.UNKNOWN);
    }

    @Test
    void aFitSortsItsObstacles() {
        Fit fit = device(Set.of(), Map.of())
                .fit(ModuleNeeds.of(new SpirvHeader(
                        SpirvVersion.of(1, 5), List.of("Shader", "Kernel", "Int64", "RayQueryKHR"), List.of())));

        assertThat(fit.versionOk()).isFalse();
        assertThat(fit.notVulkan()).containsExactly("Kernel");
        assertThat(fit.missing()).containsExactly("RayQueryKHR");
        assertThat(fit.unknown()).containsExactly("Int64");
    }

    @Test
    void aFeatureOfSlangIsJudgedByItsSpirvCell() {
        Scope scope = Scope.allTargets(TestDefinitions.BUILT_IN);
        FeatureNeeds needs =
                FeatureNeeds.of(scope, TestRegistry.SMALL.grammar(), Formula.of(scope.catalogue(), "spvRayQueryKHR"));

        assertThat(needs.fits(device(Set.of("VK_KHR_ray_query"), RAYS)))
                .map(Fit::verdict)
                .containsExactly(Verdict.YES);
        assertThat(needs.fits(device(Set.of(), RAYS))).map(Fit::verdict).containsExactly(Verdict.NO);
    }

    @Test
    void aStageAloneSettlesNothing() {
        Scope scope = Scope.allTargets(TestDefinitions.BUILT_IN);

        assertThat(FeatureNeeds.of(scope, TestRegistry.SMALL.grammar(), Formula.of(scope.catalogue(), "geometry"))
                        .isSettled())
                .isFalse();
    }
}
