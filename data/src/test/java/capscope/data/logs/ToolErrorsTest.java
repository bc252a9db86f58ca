package capscope.data.logs;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.graph.explain.Explanation;
import capscope.graph.explain.Fix;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ToolErrorsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Opcode Dot4AddI8Packed not valid in shader model cs_6_2. | packed-dot-product | -T cs_6_4
            Opcode RayQuery_Proceed not valid in shader model ps_6_0. | ray-queries | -T ps_6_5
            Opcode WaveMatch not valid in shader model lib_6_3(lib). | wave-match | -T lib_6_5
            Opcode GetGroupWaveIndex not valid in shader model cs_6_9. | wave-index | -T cs_6_10
            Opcode GetGroupWaveIndex not valid in shader model lib_6_10(miss). | wave-index | only in: compute, mesh, amplification or node
            Opcode DerivFineX not valid in shader model cs_6_5. | "" | -T cs_6_6
            Opcode Teleport not valid in shader model cs_6_5. | "" | a shader model and a stage
            intrinsic GetGroupWaveCount potentially used by ''blur'' requires shader model 6.10 or greater | wave-index | -T <stage>_6_10
            attribute wavesize requires shader model 6.6 or greater | wave-size | -T <stage>_6_6
            WaveSize only takes multiple arguments in Shader Model 6.8 or higher | wave-size-range | -T <stage>_6_8
            potential misuse of built-in type 'dx::HitObject' in shader model lib_6_8; introduced in shader model 6.9 | execution-reordering | -T lib_6_9
            opcode '64-bit atomic operations' should only be used in 'Shader Model 6.6+'. | "" | -T <stage>_6_6
            opcode 'EmitIndices' should only be used in 'Mesh shader'. | "" | only in: Mesh shader
            dx::HitObject is unavailable in shader stage 'compute' (requires 'raygeneration', 'closesthit' or 'miss') | execution-reordering | raygeneration, closesthit or miss
            Function uses features incompatible with the shader model. | "" | Raise the shader model
            uint16_t is only supported with -enable-16bit-types option | int16 | -enable-16bit-types, -T <stage>_6_2
            enable-16bit-types is only allowed for shader model >= 6.2 and HLSL Language >= 2018. | "" | -T <stage>_6_2
            float16_t is only allowed for HLSL 2018 and above. | half-floats | -HV 2018
            keyword 'using' is a HLSL 2021 feature, and is available in older versions | "" | -HV 2021
            Vulkan 1.1 with SPIR-V 1.4 is required for Raytracing but not permitted to use | ray-tracing-pipelines | -fspv-target-env=vulkan1.1spirv1.4
            unknown is required for MeshShader but not permitted to use | mesh-shaders | -fspv-target-env=vulkan1.1spirv1.4
            SPIR-V extension 'SPV_KHR_multiview' required for SV_ViewID but not permitted to use | multiview | -fspv-extension=SPV_KHR_multiview
            Shader must be cs_6_9, cs_6_8, cs_5_1. Shader version provided: cs_6_10. | "" | -T cs_6_9
            Shader must be ps_6_5, ps_6_4. Shader version provided: vs_6_0. | "" | compiled for that stage
            Shader uses native 16bit ops, but the device does not support this. | half-floats | Native16BitShaderOpsSupported
            Shader uses output Stencil Ref, but the device does not support this. | stencil-export | PSSpecifiedStencilRefSupported
            'atomicAdd' : required extension not requested: GL_EXT_shader_atomic_float | atomics-float-add | #extension GL_EXT_shader_atomic_float : require
            'subgroupShuffleUp' : required extension not requested: GL_KHR_shader_subgroup_shuffle_relative | wave-shuffle | --target-env spirv1.3
            'coherent' : required extension not requested: GL_KHR_memory_scope_semantics | "" | #extension GL_KHR_memory_scope_semantics : require
            '#extension' : extension not supported: GL_EXT_teleport | "" | update glslang
            'double' : not supported for this version or the enabled extensions | doubles | #version 400
            'line continuation' : not supported for this version or the enabled extensions | "" | Raise the #version
            'double' : not supported with this profile: es | doubles | #version 400
            ERROR: #version: ES shaders for SPIR-V require version 310 or higher | "" | #version 310 es
            ERROR: #version: geometry shaders require es profile with version 310 or non-es profile with version 150 or above | geometry-shaders | #version 150
            ERROR: #version: compute shaders require es profile with version 310 or above, or non-es profile with version 420 or above | compute-shaders | #version 430
            'subgroup op' : requires SPIR-V 1.3 | "" | --target-env spirv1.3
            'GL_EXT_mesh_shader' : not supported for current targeted SPIR-V version | mesh-shaders | --target-env spirv1.4
            'discard' : not supported in this stage: vertex | discard | only in: fragment
            'host_name' attribute requires Metal language standard macos-metal2.2 or higher | "" | -std=macos-metal2.2
            'early_fragment_tests' attribute requires metal language to be 2.0 or higher | early-depth | -std=macos-metal2.0
            'double' is not supported in Metal | doubles | without it
            [mvk-error] SPIR-V to MSL conversion error: Debug printf requires MSL 3.2. | debug-printf | have Metal 3.2
            SPIRV-Cross threw an exception: Raster order groups require MSL 2.0. | raster-order | --msl-version 20000
            """)
    void aMessageGetsItsFeatureAndItsFix(String message, String feature, String fix) {
        String line = "error: " + message + "\n";
        Explanation found = Logs.only(line);

        assertThat(String.join(" ", found.subjects())).isEqualTo(feature);
        assertThat(found.fixes().get(0).text()).contains(fix);
        assertThat(Logs.explain(line.repeat(3)))
                .as("what equal lines share is no prefix")
                .singleElement()
                .extracting(Explanation::count)
                .isEqualTo(3);
        assertThat(Logs.only(line.replaceFirst("(.{25,}?) (?=[a-z])", "$1\n"))).isEqualTo(found);
    }

    @Test
    void ofSeveralExtensionsTheGuidesComesFirst() {
        Explanation found = Logs.only("""
                ERROR: a.comp:2: 'half floating-point suffix' : required extension not requested: Possible extensions include:
                GL_AMD_gpu_shader_half_float
                GL_EXT_shader_explicit_arithmetic_types_float16
                ERROR: a.comp:2: '' : compilation terminated
                """);

        assertThat(found.fixes())
                .containsExactly(
                        new Fix("#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require", true),
                        new Fix("#extension GL_AMD_gpu_shader_half_float : require", true));
    }

    @Test
    void aSlangErrorIsNotExplainedByAnotherToolsMessage() {
        assertThat(Logs.explain("a.slang(1): error 36199: something new.\n'double' is not supported in Metal\n"))
                .extracting(Explanation::kind)
                .containsExactlyInAnyOrder("unrecognised", "unsupported");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[mvk-error] SPIR-V to MSL conversion error: Invalid SPIR-V format.\nMetal 3.1 is supported.",
                "Opcode Sample not valid in shader model",
                "Shader must be compiled first. Shader version provided: none",
                "ERROR: a.comp:2: 'x' : undeclared identifier"
            })
    void otherMessagesArePassedOver(String log) {
        assertThat(Logs.explain(log)).isEmpty();
    }
}
