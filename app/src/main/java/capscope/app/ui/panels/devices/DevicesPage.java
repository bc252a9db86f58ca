package capscope.app.ui.panels.devices;

import capscope.app.report.table.Table;
import capscope.app.report.vulkan.DeviceTable;
import capscope.app.ui.parts.DeviceMenu;
import capscope.app.ui.parts.Layouts;
import capscope.app.ui.parts.Menus;
import capscope.app.ui.parts.TablePage;
import capscope.app.ui.parts.TabularPage;
import capscope.app.ui.parts.WrappingRow;
import capscope.app.ui.state.AppState;
import capscope.app.ui.state.Selection;
import capscope.app.ui.state.VulkanInputs;
import capscope.graph.vulkan.DeviceFlags;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;

/** Devices side by side, by SPIR-V capability, and the slangc flags that each supports. */
public final class DevicesPage implements TabularPage {
    private final TablePage page;

    public DevicesPage(AppState state, VulkanInputs inputs) {
        page = new TablePage(state, "devices");
        page.canvas()
                .onPick((row, column) -> state.navigation.select(new Selection(Selection.Type.SPIRV, row.subject())));
        BooleanProperty differencesOnly = new SimpleBooleanProperty(true);
        TextField filter = Layouts.field("devices-filter", "Filter rows");
        MenuButton flags = new MenuButton("Copy slangc flags");
        flags.setId("device-flags");
        flags.disableProperty().bind(Bindings.isEmpty(state.devices));
        Menus.fillOnShowing(
                flags,
                () -> state.devices.stream()
                        .map(device -> Menus.item(
                                device.device().name(),
                                () -> Menus.copy(state, DeviceFlags.of(state.catalogue.get(), device))))
                        .toList());
        page.setTop(new WrappingRow(
                "toolbar-row",
                new DeviceMenu(state, inputs),
                flags,
                Layouts.checkBox("Differences only", differencesOnly),
                Layouts.spring(),
                filter));
        page.follow(
                () -> {
                    Table table = DeviceTable.of(
                                    state.registry.get().get(),
                                    List.copyOf(state.devices),
                                    differencesOnly.get() && state.devices.size() > 1)
                            .mentioning(filter.getText());
                    page.show(
                            state.devices.isEmpty() ? new Table(table.caption(), table.columns(), List.of()) : table,
                            state.devices.isEmpty()
                                    ? "Drop device reports here, or use the Devices menu. CapScope reads vulkaninfo's text and JSON, Vulkan profiles, and reports from vulkan.gpuinfo.org."
                                    : "No row differs or matches.");
                },
                state.devices,
                differencesOnly,
                filter.textProperty());
    }

    @Override
    public TablePage node() {
        return page;
    }
}
