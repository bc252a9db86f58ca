package capscope.tests.commands;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.data.capdef.Capdef;
import capscope.tests.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpirvCommandTest {
    @Test
    void oldNamesAndNumbersResolve() {
        assertThat(Run.of("spirv", "ShaderNonUniformEXT", "Capability.4472", "BaseVertex", "--format", "json")
                        .jsonLines())
                .extracting(line -> line.get("key"))
                .containsExactly("ShaderNonUniform", "RayQueryKHR", "BuiltIn.BaseVertex");
    }

    @Test
    void badNamesDoNotStopTheRest() {
        Run run = Run.of("spirv", "Workgroup", "RayQeuryKHR", "Shader");
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("Scope.Workgroup", "StorageClass.Workgroup", "did you mean RayQueryKHR");
        assertThat(run.out()).contains("Implies: Matrix");
    }

    @Test
    void anItemComesWithItsCapabilitysExtension() {
        String environment = "1.0 DemoteToHelperInvocation";
        Run without = Run.of("spirv", "OpDemoteToHelperInvocation", "--environment", environment);
        assertThat(without.code()).isEqualTo(1);
        assertThat(without.out()).contains("lacks SPIR-V 1.6 or SPV_EXT_demote_to_helper_invocation");
        assertThat(Run.of(
                                "spirv",
                                "OpDemoteToHelperInvocation",
                                "Matrix",
                                "--environment",
                                environment + " SPV_EXT_demote_to_helper_invocation")
                        .code())
                .isZero();
    }

    @Test
    void lintFindsAMisspeltCapability(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.capdef"), Capdef.builtIn().source().text() + "\ndef spvRayQeuryKHR : spirv;\n");
        assertThat(Run.of("lint", "--capdef", file.toString(), "--format", "json")
                        .jsonArray())
                .anySatisfy(finding -> assertThat(finding)
                        .containsEntry("rule", "unknown-spirv-name")
                        .containsEntry("name", "spvRayQeuryKHR"));
    }
}
