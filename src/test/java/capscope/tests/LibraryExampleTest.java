package capscope.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class LibraryExampleTest {
    @Test
    void compilesAndRuns() throws IOException, InterruptedException {
        Path source = Path.of(
                System.getProperty("project.dir"), "docs/example/src/main/java/capscope/example/SupportedTargets.java");
        Path launcher = Path.of(System.getProperty("java.home"), "bin", "java");
        Process example = new ProcessBuilder(
                        launcher.toString(), "-cp", System.getProperty("java.class.path"), source.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(example.inputReader().lines().toList()).contains("hlsl: yes", "spirv: yes", "cuda: no");
        assertThat(example.waitFor()).isZero();
    }
}
