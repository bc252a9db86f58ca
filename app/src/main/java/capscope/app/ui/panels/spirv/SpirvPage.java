package capscope.app.ui.panels.spirv;

import capscope.app.ui.controls.Choices;
import capscope.app.ui.controls.Layouts;
import capscope.app.ui.controls.TablePage;
import capscope.app.ui.controls.WrappingRow;
import capscope.app.ui.state.AppState;
import capscope.graph.vulkan.devices.DeviceSupport;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The SPIR-V tab. */
public final class SpirvPage extends TablePage {
    public SpirvPage(AppState state) {
        super(state, "spirv");
        SpirvModel model = new SpirvModel(state.definitions, state.vulkan);
        grid.onPick((row, column) -> state.navigation.selectItem(row.subject()));
        TextField query = Layouts.field("spirv-filter", "Filter");
        query.setPrefWidth(130);
        model.query.bind(query.textProperty());
        TextField typed = Layouts.field("spirv-environment", "Environment: 1.3 Shader SPV_KHR_ray_query");
        HBox.setHgrow(typed, Priority.ALWAYS);
        typed.disableProperty().bind(model.device.map(Optional::isPresent));
        model.typed.bind(typed.textProperty());
        Label note = Layouts.label("", "muted", "small");
        note.setId("spirv-note");
        note.setPadding(new Insets(2, 10, 4, 10));
        note.textProperty().bind(model.note);
        MenuButton devices = Choices.dropDown(
                "spirv-device",
                "",
                model.device,
                () -> Stream.concat(
                                Stream.of(Optional.<DeviceSupport>empty()),
                                state.vulkan.devices.stream().map(Optional::of))
                        .toList(),
                chosen -> chosen.map(support -> support.device().label()).orElse("No device"));
        devices.setMaxWidth(180);
        follow(
                new VBox(
                        new WrappingRow(
                                "toolbar-row",
                                Choices.dropDown("spirv-kind", "", model.kind, model::kinds, name -> name),
                                query,
                                typed,
                                devices),
                        note),
                model::table,
                () -> "No item of this kind matches.",
                state.vulkan.registry,
                state.vulkan.devices,
                model.kind,
                model.device,
                model.query,
                model.typed);
    }
}
