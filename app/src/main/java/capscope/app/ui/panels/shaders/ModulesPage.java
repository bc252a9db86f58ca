package capscope.app.ui.panels.shaders;

import capscope.app.ui.controls.DocumentView;
import capscope.app.ui.controls.Layouts;
import capscope.app.ui.controls.Menus;
import capscope.app.ui.controls.Refresh;
import capscope.app.ui.controls.TablePage;
import capscope.app.ui.controls.WrappingRow;
import capscope.app.ui.state.AppState;
import capscope.app.ui.state.FollowedFiles;
import capscope.app.ui.state.View;
import capscope.app.ui.state.VulkanInputs;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** Modules against devices. Its details take the inspector's place. */
final class ModulesPage extends TablePage {
    private final VBox details = new VBox();
    private final ScrollPane scroller = Layouts.scrolling(details);

    ModulesPage(AppState state, Node mode) {
        super(state, "modules");
        VulkanInputs vulkan = state.vulkan;
        FollowedFiles paths = vulkan.modulePaths;
        ModulesModel model = new ModulesModel(vulkan);
        grid.onPick((row, column) -> {
            model.pick(row, column);
            scroller.setVvalue(0);
        });
        MenuButton modules = Menus.button(
                "module-menu",
                "Files",
                () -> List.of(
                        Menus.item("Add files…", () -> paths.addPaths(state.files.toOpen("Add SPIR-V modules"))),
                        Menus.item(
                                "Add a folder…",
                                () -> paths.addPaths(state.files.folder("Add a folder of SPIR-V modules"))),
                        Menus.item("Read again", () -> paths.add(List.copyOf(paths.entries))),
                        Menus.item("Remove all", paths.entries::clear)));
        follow(
                new WrappingRow(
                        "toolbar-row",
                        mode,
                        modules,
                        Menus.devices(state),
                        Layouts.checkBox("Problems only", model.problemsOnly),
                        Layouts.spring(),
                        filter),
                model::table,
                () -> vulkan.modules.get().isEmpty()
                        ? "Drop .spv files or folders here, or use the Files menu. Add devices to see where they run."
                        : "No module matches.",
                vulkan.modules,
                vulkan.devices,
                model.problemsOnly);
        details.setId("module-details");
        details.getStyleClass().add("inspector-content");
        DocumentView view = new DocumentView(state, () -> {
            state.navigation.showMap.set(false);
            state.navigation.view.set(View.GRAPH);
        });
        Refresh.of(
                details,
                () -> details.getChildren().setAll(view.of(List.of(model.details()))),
                vulkan.modules,
                vulkan.devices,
                model.pickedFile,
                model.pickedDevice,
                model.version);
    }

    @Override
    public Node details() {
        return scroller;
    }
}
