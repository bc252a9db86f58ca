package capscope.app.ui.panels.matrix;

import capscope.app.ui.controls.Choices;
import capscope.app.ui.controls.Hints;
import capscope.app.ui.controls.Layouts;
import capscope.app.ui.controls.Refresh;
import capscope.app.ui.controls.TablePage;
import capscope.app.ui.controls.WrappingRow;
import capscope.app.ui.state.AppState;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.MenuButton;
import org.controlsfx.control.SearchableComboBox;

/** Features against targets. */
public final class MatrixPage extends TablePage {
    private static final String NO_PROFILE = "No profile";

    private boolean filling;

    public MatrixPage(AppState state) {
        super(state, "matrix");
        MatrixModel model = new MatrixModel(state.definitions, state.sets, state.navigation, state.vulkan);
        MenuButton rows = Choices.dropDown("matrix-rows", "", model.group, MatrixModel::choices, title -> title);

        CheckBox byStage = Layouts.checkBox("By stage", model.byStage);
        Hints.install(byStage, () -> "Show the selected row as stages against targets");
        CheckBox devices = Layouts.checkBox("Devices", model.withDevices);
        devices.setId("matrix-devices");
        Layouts.showWhile(Bindings.isNotEmpty(state.vulkan.devices), devices);
        follow(
                new WrappingRow(
                        "toolbar-row",
                        rows,
                        profiles(state, model),
                        Layouts.checkBox("Differences only", model.differencesOnly),
                        byStage,
                        Layouts.checkBox("Reach", model.withReach),
                        devices,
                        Layouts.spring(),
                        filter),
                model::table,
                () -> "No row matches. Pin names from any view's context menu.",
                model.causes());
    }

    private Node profiles(AppState state, MatrixModel model) {
        SearchableComboBox<String> box = new SearchableComboBox<>();
        box.setId("matrix-profile");
        box.setAccessibleText("Against profile");
        box.setPrefWidth(140);
        box.setMinWidth(100);
        Refresh.of(
                box,
                () -> {
                    List<String> names = new ArrayList<>(List.of(NO_PROFILE));
                    names.addAll(model.profiles());
                    filling = true;
                    if (!names.equals(box.getItems())) {
                        box.getItems().setAll(names);
                    }
                    box.setValue(
                            state.sets.formula(state.sets.profile.get()) == null
                                    ? NO_PROFILE
                                    : state.sets.profile.get());
                    filling = false;
                },
                state.sets.calculator,
                state.sets.profile);
        box.valueProperty().addListener((unused, before, now) -> {
            if (!filling && now != null) {
                state.sets.profile.set(now.equals(NO_PROFILE) ? "" : now);
            }
        });
        return box;
    }
}
