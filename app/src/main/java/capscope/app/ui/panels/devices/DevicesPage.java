package capscope.app.ui.panels.devices;

import capscope.app.answers.devices.DeviceAnswer;
import capscope.app.document.Table;
import capscope.app.ui.controls.Layouts;
import capscope.app.ui.controls.Menus;
import capscope.app.ui.controls.Page;
import capscope.app.ui.controls.TablePage;
import capscope.app.ui.controls.TwoPages;
import capscope.app.ui.controls.WrappingRow;
import capscope.app.ui.state.AppState;
import capscope.graph.vulkan.devices.DeviceFlags;
import capscope.graph.vulkan.devices.DeviceSupport;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;

/** The Devices tab: the reach of a question, or devices side by side, with the slangc flags that each supports. */
public final class DevicesPage extends TwoPages {
    public DevicesPage(AppState state) {
        super(
                state.navigation.devicesSideBySide,
                new Side("Reach", mode -> new ReachView(state, mode)),
                new Side("Side by side", mode -> sideBySide(state, mode)));
    }

    private static Page sideBySide(AppState state, Node mode) {
        TablePage table = new TablePage(state, "devices");
        ObservableList<DeviceSupport> devices = state.vulkan.devices;
        table.grid.onPick((row, column) -> state.navigation.selectItem(row.subject()));
        BooleanProperty differencesOnly = new SimpleBooleanProperty(true);
        MenuButton flags = Menus.button(
                "device-flags",
                "Copy slangc flags",
                () -> devices.stream()
                        .map(device -> Menus.item(
                                device.device().label(),
                                () -> Menus.copy(state, DeviceFlags.of(state.definitions.catalogue.get(), device))))
                        .toList());
        flags.disableProperty().bind(Bindings.isEmpty(devices));
        table.follow(
                new WrappingRow(
                        "toolbar-row",
                        mode,
                        Menus.devices(state),
                        flags,
                        Layouts.checkBox("Differences only", differencesOnly),
                        Layouts.spring(),
                        table.filter),
                () -> {
                    Table all = DeviceAnswer.of(
                                    state.definitions.catalogue.get(),
                                    state.vulkan.registry.get().get(),
                                    List.copyOf(devices),
                                    differencesOnly.get())
                            .table();
                    return devices.isEmpty() ? all.keeping(row -> false, "no devices") : all;
                },
                () -> devices.isEmpty()
                        ? "Drop device reports here, or use the Devices menu. CapScope reads vulkaninfo's text and JSON, Vulkan profiles, and reports from vulkan.gpuinfo.org."
                        : "No row differs or matches.",
                devices,
                differencesOnly,
                state.definitions.catalogue);
        return table;
    }
}
