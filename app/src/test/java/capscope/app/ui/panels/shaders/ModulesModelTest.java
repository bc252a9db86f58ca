package capscope.app.ui.panels.shaders;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.app.document.Row;
import capscope.app.document.TerminalText;
import capscope.app.ui.state.AppState;
import capscope.app.ui.state.TestState;
import capscope.graph.spirv.grammar.SpirvHeader;
import capscope.graph.spirv.grammar.SpirvVersion;
import capscope.graph.spirv.modules.ShaderModule;
import capscope.graph.vulkan.rules.ModuleNeeds;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ModulesModelTest {
    private final AppState state = TestState.direct();
    private final ModulesModel model = new ModulesModel(state.vulkan);

    private static ShaderModule module(String file, int minor) {
        SpirvHeader header = new SpirvHeader(SpirvVersion.of(1, minor), List.of("Shader"), List.of());
        return new ShaderModule(file, List.of(), ModuleNeeds.of(header), Map.of(), List.of(), header, List.of());
    }

    private String details() throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        TerminalText.write(List.of(model.details()), text);
        return text.toString(StandardCharsets.UTF_8);
    }

    @Test
    void aPickedCellNarrowsTheDetailsToItsModuleAndDevice() throws IOException {
        state.vulkan.modules.set(List.of(module("old.spv", 0), module("new.spv", 6)));
        state.vulkan.deviceSources.add(List.of("vulkan-1.0", "vulkan-1.3"));
        model.problemsOnly.set(true);
        assertThat(model.table().rows()).map(Row::subject).containsExactly("", "new.spv");
        assertThat(details()).contains("All 2 modules together", "Vulkan 1.0: no", "Vulkan 1.3: yes");

        model.pick(model.table().rows().get(1), 3);
        assertThat(details()).contains("new.spv", "Vulkan 1.0: no").doesNotContain("Vulkan 1.3: yes");
    }
}
