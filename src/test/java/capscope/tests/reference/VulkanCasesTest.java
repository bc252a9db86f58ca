package capscope.tests.reference;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.data.devices.DeviceReports;
import capscope.data.modules.ModuleReader;
import capscope.data.registry.Registries;
import capscope.graph.vulkan.devices.Baselines;
import capscope.graph.vulkan.devices.Device;
import capscope.graph.vulkan.devices.DeviceSupport;
import capscope.graph.vulkan.devices.Fit;
import capscope.graph.vulkan.rules.Demand;
import capscope.graph.vulkan.rules.Extent;
import capscope.graph.vulkan.rules.ModuleNeeds;
import capscope.graph.vulkan.rules.Registry;
import capscope.graph.vulkan.rules.Rule;
import capscope.graph.vulkan.rules.Verdict;
import capscope.tests.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The module, device, spirv and matrix rows of reports/cases.tsv, and the runtime rules in the layer's tables. */
@Tag("reference")
class VulkanCasesTest {
    private static final Registry REGISTRY = Registries.builtIn();

    /** Runs the row's own command. */
    private static Run run(String start, String... more) {
        String command = Reference.rows("reports/cases.tsv").stream()
                .map(row -> row.get("command"))
                .filter(each -> each.startsWith(start))
                .findFirst()
                .orElseThrow();
        return Run.of(Stream.concat(Stream.of(command.split(" ", -1)), Stream.of(more))
                .map(word -> word.matches(".*\\.(spv|json)")
                        ? Reference.file("reports/" + word).toString()
                        : word)
                .toArray(String[]::new));
    }

    @Test
    void aFragmentShaderThatWritesNeedsFragmentStores() {
        Run json = run("module yes-without-fragment-stores", "--format", "json");
        assertThat(json.code()).isEqualTo(1);
        assertThat(Run.<List<Map<String, Object>>>at(json.json(), "devices").get(0))
                .containsEntry("verdict", "no")
                .containsEntry("missing", List.of())
                .containsEntry("unmet", List.of("fragmentStoresAndAtomics"));
        assertThat(run("module yes-without-fragment-stores").out()).contains("VUID-RuntimeSpirv-NonWritable-06340");
    }

    @Test
    void rayTracingNeedsSpirv14() {
        assertThat(Run.<String>at(
                        run("module ray-tracing-lowest", "--format", "json").json(), "lowest", "version"))
                .isEqualTo("1.4");
        assertThat(Run.of("spirv", "SPV_KHR_ray_tracing").out()).contains("Versions: 1.4 and later");
    }

    @Test
    void aProfileHasWhatItsVersionMandates() {
        List<Map<String, Object>> devices =
                run("device profile-mandatory-features", "--format", "json").jsonLines();
        assertThat(Run.<Map<String, String>>at(devices.get(0), "capabilities"))
                .containsAllEntriesOf(Map.of(
                        "Int8", "yes", "GroupNonUniform", "yes", "VulkanMemoryModel", "yes", "Float64", "unknown"))
                .isEqualTo(devices.get(1).get("capabilities"));
    }

    @Test
    void aCapabilityNeedsAVersionThatTheDeviceTakes() {
        assertThat(Run.<Map<String, String>>at(
                        run("device shader-layer-on-1-1", "--format", "json").json(), "capabilities"))
                .containsAllEntriesOf(
                        Map.of("ShaderLayer", "no", "ShaderViewportIndex", "no", "ShaderViewportIndexLayerEXT", "yes"));
    }

    @Test
    void spirvTakesVulkansNames() {
        Run run = run("spirv VK_NV_shader_atomic_float16_vector", "shaderInt8");
        assertThat(run.code()).isZero();
        assertThat(run.out())
                .containsSubsequence(
                        "Vulkan extension",
                        "SPV_NV_shader_atomic_fp16_vector",
                        "shaderInt8 · Vulkan feature",
                        "SPIR-V: Int8");
    }

    @Test
    void theMatrixTakesASpirvCapability() {
        assertThat(run("matrix Int8", "--format", "json").jsonArray().get(0))
                .containsAllEntriesOf(
                        Map.of("Feature", "Int8", "Core Vulkan 1.2", "unknown", "Core Vulkan 1.4", "yes"));
    }

    @Test
    void blankLinesInVulkaninfoTextChangeNothing(@TempDir Path folder) throws IOException {
        for (String name :
                List.of("1.2.131-nvidia-rtx2080ti", "1.3.296-apple-m3max-moltenvk", "1.4.341-lavapipe-26.2.3")) {
            String text = Files.readString(Reference.file("vulkan/devices/vulkaninfo-" + name + ".txt"));
            Path file = folder.resolve("report.txt");
            Device plain = device(Files.writeString(file, text)).device();
            assertThat(plain.facts().measure("VkPhysicalDeviceLimits::maxComputeWorkGroupSize[2]"))
                    .isNotNull();
            for (String saved : List.of(
                    text.replace("\n", "\n\n"),
                    text.replace("\n", "\r\r\n"),
                    text.replace("\n", "\n \t\n"),
                    text.replaceAll("\n\\s*\n", "\n"))) {
                assertThat(device(Files.writeString(file, saved)).device()).isEqualTo(plain);
            }
        }
    }

    /** The replay counts what a report omits as false, so there the rule may be unknown, or guaranteed by the version. */
    @Test
    void runtimeRulesAgreeWithTheLayerOnEveryReport() {
        ModuleReader reader = new ModuleReader(REGISTRY.grammar());
        Map<String, DeviceSupport> devices = new HashMap<>();
        int broken = 0;
        for (String table : List.of("lavapipe", "replayed-devices")) {
            for (Map<String, String> row : Reference.rows("vulkan/expected/" + table + ".tsv")) {
                DeviceSupport device = devices.computeIfAbsent(
                        row.get("device"), name -> device(Reference.file("vulkan/devices/" + name)));
                ModuleNeeds needs = reader.read(Reference.file("vulkan/modules/" + row.get("module")))
                        .needs();
                Fit fit = device.fit(needs);
                if (row.get("verdict").equals("accepted")) {
                    // The layer overlooks an instruction set that is imported without its extension; lavapipe cannot
                    // compile it.
                    assertThat(fit.unmet()).as("%s", row).isSubsetOf("SPV_AMD_shader_trinary_minmax");
                }
                for (String vuid : row.get("vuids").split(",", -1)) {
                    if (vuid.contains("RuntimeSpirv")) {
                        broken++;
                        assertThat(asTheLayer(needs))
                                .as("%s", row)
                                .anyMatch(demand -> demand.rule().vuids().contains(vuid));
                        if (fit.verdict() == Verdict.YES) {
                            Device core = Baselines.of(device.device().version());
                            assertThat(new DeviceSupport(REGISTRY, core)
                                            .fit(needs)
                                            .verdict())
                                    .as("%s", row)
                                    .isEqualTo(Verdict.YES);
                        }
                    }
                }
            }
        }
        assertThat(broken).isPositive();
    }

    private static List<Demand> asTheLayer(ModuleNeeds needs) {
        Map<String, Extent> traits = new HashMap<>(needs.traits());
        traits.put(Rule.LAYER, Extent.NONE);
        return REGISTRY.demands(new ModuleNeeds(needs.declared(), needs.undeclared(), traits));
    }

    private static DeviceSupport device(Path report) {
        return DeviceReports.supports(List.of(report.toString()), REGISTRY, bad -> {
                    throw bad;
                })
                .get(0);
    }
}
