package capscope.tests.commands;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.tests.Run;
import org.junit.jupiter.api.Test;

class DeviceCommandTest {
    @Test
    void severalDevicesShowTheirDifferencesUnlessAllIsAsked() {
        assertThat(Run.of("device", "vulkan-1.3", "vulkan-1.4").out())
                .contains("Int8", "-profile spirv_1_6")
                .doesNotContain("Float64 ");
        assertThat(Run.of("device", "vulkan-1.3", "vulkan-1.4", "--all").out()).contains("Float64 ");
    }

    @Test
    void jsonHasALineForEachDeviceThatCouldBeRead() {
        Run run = Run.of("device", "vulkan-1.0", "absent.json", "vulkan-1.4", "--format", "json");
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("absent.json");
        assertThat(run.jsonLines())
                .extracting(line -> Run.<String>at(line, "capabilities", "Int8"))
                .containsExactly("no", "yes");
    }
}
