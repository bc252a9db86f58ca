package capscope.app.ui.parts;

import capscope.app.ui.state.AppState;
import capscope.app.ui.state.VulkanInputs;
import capscope.graph.vulkan.VulkanVersion;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** Adds and removes devices. */
public final class DeviceMenu extends MenuButton {
    public DeviceMenu(AppState state, VulkanInputs inputs) {
        super("Devices");
        setId("device-menu");
        setMinWidth(USE_PREF_SIZE);
        Menus.fillOnShowing(this, () -> {
            List<MenuItem> items = new ArrayList<>(List.of(
                    Menus.item("Add reports…", inputs::chooseReports),
                    Menus.item("Add this computer", () -> inputs.addDevices(List.of("this"))),
                    new SeparatorMenuItem()));
            for (VulkanVersion version :
                    state.registry.get().get().vulkan().mandatory().keySet()) {
                items.add(Menus.item(
                        "Add core Vulkan " + version, () -> inputs.addDevices(List.of("vulkan-" + version))));
            }
            if (!state.deviceSources.isEmpty()) {
                items.add(new SeparatorMenuItem());
                state.deviceSources.forEach(source -> items.add(
                        Menus.item("Remove " + new File(source).getName(), () -> state.deviceSources.remove(source))));
            }
            return items;
        });
    }
}
