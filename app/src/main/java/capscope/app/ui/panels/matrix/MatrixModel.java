package capscope.app.ui.panels.matrix;

import capscope.app.report.enabling.DeviceColumns;
import capscope.app.report.slang.LadderTable;
import capscope.app.report.slang.Matrix;
import capscope.app.report.table.Row;
import capscope.app.report.table.Table;
import capscope.app.ui.state.AppState;
import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Definition;
import capscope.graph.definitions.Group;
import capscope.graph.functions.Overload;
import capscope.graph.support.Formula;
import capscope.graph.support.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** What the matrix shows: the calculator's result, the pinned names, and a group of names. */
final class MatrixModel {
    /** No group means the pinned rows alone. */
    final ObjectProperty<Optional<Group>> group = new SimpleObjectProperty<>(Optional.of(Group.FEATURE));

    final BooleanProperty differencesOnly = new SimpleBooleanProperty();
    final BooleanProperty byStage = new SimpleBooleanProperty();
    final BooleanProperty withDevices = new SimpleBooleanProperty();
    final StringProperty filter = new SimpleStringProperty("");

    private final AppState state;
    private final ObjectBinding<Optional<DeviceColumns>> deviceColumns;
    /** The function that was selected last, whose overloads are rows. */
    private final StringProperty function = new SimpleStringProperty("");

    private Matrix matrix;

    MatrixModel(AppState state) {
        this.state = state;
        matrix = new Matrix(state.scope.get(), null);
        state.selection().subscribe(selection -> {
            List<Overload> picked = state.overloads(selection.text());
            if (!picked.isEmpty()
                    && !state.overloads(function.get()).stream()
                            .map(Overload::key)
                            .toList()
                            .contains(selection.text())) {
                function.set(selection.text());
            }
        });
        deviceColumns = Bindings.createObjectBinding(
                () -> state.devices.isEmpty()
                        ? Optional.empty()
                        : Optional.of(new DeviceColumns(
                                state.scope.get(), state.registry.get().get(), state.devices)),
                state.scope,
                state.devices);
    }

    Observable[] causes() {
        // The selection matters only to the stage grid.
        return new Observable[] {
            group,
            differencesOnly,
            byStage,
            withDevices,
            deviceColumns,
            function,
            filter,
            state.selection().when(byStage),
            state.scope,
            state.calculator,
            state.profile,
            state.pins,
            state.lastSetLine
        };
    }

    Table table() {
        Scope scope = state.scope.get();
        Formula profile = state.formula(state.profile.get());
        if (!matrix.isFor(scope, profile)) {
            matrix = new Matrix(scope, profile);
        }
        Formula selected = byStage.get() ? state.selected() : null;
        if (selected != null) {
            return matrix.stageGrid(selected);
        }
        List<Row> rows = new ArrayList<>();
        String line = state.lastSetLine.get();
        Formula result = state.pins.contains(line) ? null : state.formula(line);
        if (result != null) {
            rows.add(matrix.heldRow(line, result, "calculator"));
        }
        for (String pin : state.pins) {
            List<Overload> overloads = state.overloads(pin);
            rows.addAll(
                    overloads.isEmpty()
                            ? List.of(matrix.heldRow(pin, state.formula(pin), "pinned"))
                            : overloads.stream().map(matrix::heldRow).toList());
        }
        if (!state.pins.contains(function.get())) {
            state.overloads(function.get()).forEach(overload -> rows.add(matrix.heldRow(overload)));
        }
        for (Definition name :
                group.get().map(scope.catalogue().groups()::members).orElse(List.of())) {
            if (!state.pins.contains(name.name())) {
                rows.add(matrix.row(Formula.of(scope.catalogue(), name)));
            }
        }
        Table table = matrix.table(rows, differencesOnly.get());
        return deviceColumns
                .get()
                .filter(unused -> withDevices.get())
                .map(columns -> columns.addTo(table, state::formula))
                .orElse(table)
                .mentioning(filter.get());
    }

    /** What the matrix can be held against. */
    List<String> profiles() {
        Catalogue catalogue = state.catalogue.get();
        List<String> names = new ArrayList<>(state.calculator.get().named().keySet());
        for (Definition first : LadderTable.firstRungs(catalogue)) {
            LadderTable.rungs(catalogue, first).forEach(profile -> names.add(profile.name()));
        }
        return names;
    }
}
