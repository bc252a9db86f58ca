package capscope.tests.reference;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.data.capdef.Capdef;
import capscope.data.io.Progress;
import capscope.data.logs.Logs;
import capscope.data.sources.SlangSource;
import capscope.graph.definitions.Catalogue;
import capscope.graph.explain.Explanation;
import capscope.graph.explain.Fix;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The logs of reports/cases.tsv that a compiler, a validator or a runtime wrote. */
@Tag("reference")
class ReportedErrorsTest {
    private static String report(String name) throws IOException {
        return Files.readString(Reference.file("reports/" + name));
    }

    private static Catalogue slang(String tag) {
        return SlangSource.of(Reference.file("slang/" + tag + ".capdef").toString())
                .catalogue(Progress.NONE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            version-capped-by-device # lower of the application's apiVersion and the device's # -profile spirv_1_3
            spirv10-needs-via-glsl # at most SPIR-V 1.0 # -profile spirv_1_0 -emit-spirv-via-glsl
            vulkan-name-as-extension # a Vulkan extension # Replace it with OpExtension "SPV_NV_shader_atomic_fp16_vector"
            builtin-too-old # from Slang v2026.7 # -profile spirv_1_6 -capability spvGroupNonUniform
            wgsl-atomics # on WGSL # Atomic<T>
            draw-parameters-hint # SV_VertexID and SV_InstanceID # ::shaderDrawParameters
            supported-is-not-enabled # must enable it in vkCreateDevice # ::shaderImageInt64Atomics
            feature-beyond-table # VK_KHR_shader_relaxed_extended_instruction # ::shaderRelaxedExtendedInstruction
            runtime-stores # a writable buffer # ::fragmentStoresAndAtomics
            subgroup-stage-flag # Vulkan 1.1, and their stage, VK_SHADER_STAGE_COMPUTE_BIT, in the GPU's supportedStages # VK_API_VERSION_1_1
            val-prose-capability # without declaring # Declare OpCapability VulkanMemoryModelDeviceScope,
            enable-mesh # meshShader was not enabled # VkPhysicalDeviceMeshShaderFeaturesEXT::meshShader
            enable-ray-query # accelerationStructure was not enabled # ::accelerationStructure
            enable-vertex-layer # VK_EXT_shader_viewport_index_layer # ::shaderOutputViewportIndex, VkPhysicalDeviceVulkan12Features::shaderOutputLayer
            enable-variable-pointers # needed for variablePointers # ::variablePointersStorageBuffer
            enable-vertex-stores # a writable buffer # ::vertexPipelineStoresAndAtomics
            """)
    void underTheDefault(String log, String cause, String fix) throws IOException {
        Explanation found = Logs.only(report(log + ".log"));

        assertThat(found.cause()).contains(cause);
        assertThat(found.fixes().stream().map(Fix::text).toList().get(0)).contains(fix);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            dxc-target-env ; needs Vulkan 1.1 ; -fspv-target-env=vulkan1.1 ; -fspv-target-env=vulkan1.1
            dxc-shader-model ; needs shader model 6.1 ; -T ps_6_1 ; -T ps_6_1
            d3d12-shader-model ; runtime stops at SM 6.5 ; -T vs_6_5 ; Agility SDK
            glslang-extension ; does not request ; #extension GL_KHR_shader_subgroup_basic : require ; --target-env spirv1.3
            metal-standard ; needs Metal 4.0 ; -std=metal4.0 ; drop metallib_4_0
            moltenvk-double ; Float64 is not available on MoltenVK ; without it ; on Metal
            """)
    void ofOtherTools(String log, String cause, String firstFix, String lastFix) throws IOException {
        Explanation found = Logs.only(report(log + ".log"));

        assertThat(found.cause()).contains(cause);
        assertThat(found.fixes().get(0).text()).contains(firstFix);
        assertThat(found.fixes().get(found.fixes().size() - 1).text()).contains(lastFix);
    }

    @Test
    void aWritableBufferMayBeMadeReadOnly() throws IOException {
        assertThat(Logs.only(report("runtime-stores.log")).fixes().stream()
                        .map(Fix::text)
                        .toList())
                .last()
                .asString()
                .contains("read-only");
    }

    @Test
    void missingCapabilitiesComeWithTheirFeatures() throws IOException {
        List<Explanation> all = Logs.explain(report("val-needs-capability.log"));

        assertThat(all)
                .flatExtracting(Explanation::subjects)
                .containsExactly("ClipDistance", "RayTracingNV", "RayQueryKHR", "RayTracingKHR");
        assertThat(all.get(0).fixes().stream().map(Fix::text).toList().get(0)).contains("::shaderClipDistance");
        assertThat(all.get(1).fixes().stream().map(Fix::text).toList().get(0))
                .contains("OpCapability RayQueryKHR", "::rayQuery");
    }

    @Test
    void plainMaxNeedsNoCooperativeVectors() throws IOException {
        String core = "\n".repeat(12_809) + """
                [require(cpp_cuda_glsl_hlsl_metal_spirv_wgsl)]
                T max(T x, T y);

                [require(cooperative_vector)]
                Lanes max(Lanes x, Lanes y);
                """;
        Explanation found =
                Logs.only(report("overloads-joined.log"), slang("v2026.16"), Map.of("hlsl.meta.slang", core));

        assertThat(found.cause()).contains("HLSL, GLSL, SPIR-V, Metal, CUDA, C++ and WGSL (all stages)");
        assertThat(found.fixes().stream().map(Fix::text).toList())
                .hasSize(7)
                .noneMatch(fix -> fix.matches("(?i).*(sm_6_9|coop).*"));
    }

    @Test
    void aLeadingBarSeparatesAlternatives() throws IOException {
        Explanation found = Logs.only(report("quoted-alternatives.log"), Capdef.builtIn(), Map.of());

        assertThat(found.cause())
                .contains("on SPIR-V", "fragment and compute only", "no target has it in the vertex stage");
        assertThat(found.otherVersion()).isFalse();
    }

    @Test
    void anEntryPointsOwnAttributeIsRewritten() throws IOException {
        Explanation found = Logs.only(
                report("entry-point-require.log"),
                slang("v2025.10"),
                Map.of("paint.slang", report("entry-point-require.slang")));

        assertThat(found.cause()).contains("By its own [require] attributes");
        assertThat(found.fixes().stream().map(Fix::text).toList().get(0))
                .isEqualTo("[require(subgroup_ballot, subgroup_arithmetic)]");
    }

    @Test
    void theFixHasTheMessagesName() throws IOException {
        assertThat(Logs.only(report("odd-alias-in-fix.log"), slang("v2025.10"), Map.of()).fixes().stream()
                        .map(Fix::text)
                        .toList())
                .containsExactly("-target cuda -capability cuda_sm_6_0");
        assertThat(Logs.only(report("wgsl-atomics.log"), slang("v2026.16"), Map.of()).fixes().stream()
                        .map(Fix::text)
                        .toList()
                        .get(0))
                .contains("Atomic<T>");
    }

    @Test
    void timestampsChangeNothing() throws IOException {
        assertThat(Logs.explain(report("wrapped-with-timestamps.log")))
                .hasSize(10)
                .isEqualTo(Logs.explain(report("unwrapped.log")));
    }
}
