package capscope.app.ui.panels.matrix;

import capscope.app.answers.features.FeatureTable;
import capscope.app.answers.matrix.DeviceColumns;
import capscope.app.answers.matrix.Matrix;
import capscope.app.answers.reach.Asks;
import capscope.app.answers.reach.ReachColumn;
import capscope.app.document.Row;
import capscope.app.document.Table;
import capscope.app.ui.state.Definitions;
import capscope.app.ui.state.Navigation;
import capscope.app.ui.state.Sets;
import capscope.app.ui.state.VulkanInputs;
import capscope.data.guide.Guides;
import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Definition;
import capscope.graph.definitions.Group;
import capscope.graph.guide.Feature;
import capscope.graph.slang.functions.Overload;
import capscope.graph.slang.requirements.Formula;
import capscope.graph.slang.requirements.Ladder;
import capscope.graph.support.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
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
    static final String GUIDE = "Feature guide";
    static final String PINNED = "Pinned only";

    /** One of {@link #choices}. */
    final ObjectProperty<String> group = new SimpleObjectProperty<>(GUIDE);

    final BooleanProperty differencesOnly = new SimpleBooleanProperty();
    final BooleanProperty byStage = new SimpleBooleanProperty();
    final BooleanProperty withDevices = new SimpleBooleanProperty();
    final BooleanProperty withReach = new SimpleBooleanProperty(true);

    private final Definitions definitions;
    private final Sets sets;
    private final Navigation navigation;
    private final ObjectBinding<Optional<DeviceColumns>> deviceColumns;
    private final ObjectBinding<Optional<ReachColumn>> reachColumn;

    /** The function that was selected last, whose overloads are rows. */
    private final StringProperty function = new SimpleStringProperty("");

    private Matrix matrix;

    MatrixModel(Definitions definitions, Sets sets, Navigation navigation, VulkanInputs vulkan) {
        this.definitions = definitions;
        this.sets = sets;
        this.navigation = navigation;
        matrix = new Matrix(definitions.scope.get(), null);
        navigation.selection().subscribe(selection -> {
            List<Overload> picked = sets.overloads(selection.text());
            if (!picked.isEmpty()
                    && !sets.overloads(function.get()).stream()
                            .map(Overload::key)
                            .toList()
                            .contains(selection.text())) {
                function.set(selection.text());
            }
        });
        deviceColumns = Bindings.createObjectBinding(
                () -> vulkan.devices.isEmpty()
                        ? Optional.empty()
                        : Optional.of(new DeviceColumns(
                                definitions.scope.get(), vulkan.registry.get().get(), vulkan.devices)),
                definitions.scope,
                vulkan.devices);
        reachColumn = Bindings.createObjectBinding(
                () -> vulkan.fleet
                        .get()
                        .map(fleet ->
                                new ReachColumn(new Asks(fleet, definitions.scope.get()), sets::formula, name -> null)),
                definitions.scope,
                sets.calculator,
                vulkan.fleet);
    }

    Observable[] causes() {
        // The selection matters only to the stage grid.
        return new Observable[] {
            group,
            differencesOnly,
            byStage,
            withDevices,
            deviceColumns,
            withReach,
            reachColumn,
            function,
            navigation.selection().when(byStage),
            definitions.scope,
            sets.calculator,
            sets.profile,
            sets.pins,
            sets.lastSetLine
        };
    }

    Table table() {
        Scope scope = definitions.scope.get();
        Formula profile = sets.formula(sets.profile.get());
        if (!matrix.isFor(scope, profile)) {
            matrix = new Matrix(scope, profile);
        }
        Formula selected = byStage.get() ? sets.formula(navigation.selection().get()) : null;
        if (selected != null) {
            return matrix.stageGrid(selected);
        }
        List<Row> rows = new ArrayList<>();
        String line = sets.lastSetLine.get();
        Formula result = sets.pins.contains(line) ? null : sets.formula(line);
        if (result != null) {
            rows.add(matrix.heldRow(line, result, "calculator"));
        }
        for (String pin : sets.pins) {
            List<Overload> overloads = sets.overloads(pin);
            rows.addAll(
                    overloads.isEmpty()
                            ? List.of(matrix.heldRow(pin, sets.formula(pin), "pinned"))
                            : overloads.stream().map(matrix::heldRow).toList());
        }
        if (!sets.pins.contains(function.get())) {
            sets.overloads(function.get()).forEach(overload -> rows.add(matrix.heldRow(overload)));
        }
        boolean ofGuide = group.get().equals(GUIDE);
        Catalogue names = ofGuide ? Guides.builtIn().extend(scope.catalogue()) : scope.catalogue();
        Stream<String> listed = ofGuide
                ? Guides.builtIn().features().stream().map(Feature::id)
                : Stream.of(Group.values())
                        .filter(each -> title(each).equals(group.get()))
                        .flatMap(each -> names.groups().members(each).stream())
                        .map(Definition::name);
        listed.filter(name -> !sets.pins.contains(name))
                .forEach(name -> rows.add(matrix.row(Formula.of(names, name), true)));
        Table table = matrix.table(rows, differencesOnly.get());
        Table judged = deviceColumns
                .get()
                .filter(unused -> withDevices.get())
                .map(columns -> columns.addTo(table, sets::formula, Map.of()))
                .orElse(ofGuide && profile == null ? FeatureTable.of(scope, table, Set.of()) : table);
        return reachColumn
                .get()
                .filter(unused -> withReach.get())
                .map(column -> column.addTo(judged))
                .orElse(judged);
    }

    static List<String> choices() {
        return Stream.of(Stream.of(GUIDE), Stream.of(Group.values()).map(MatrixModel::title), Stream.of(PINNED))
                .flatMap(titles -> titles)
                .toList();
    }

    private static String title(Group group) {
        return group == Group.FEATURE ? "Slang's names" : group.title();
    }

    /** What the matrix can be held against. */
    List<String> profiles() {
        return Stream.concat(
                        sets.calculator.get().named().keySet().stream(),
                        Ladder.families(definitions.catalogue.get()).stream()
                                .flatMap(List::stream)
                                .map(Definition::name))
                .toList();
    }
}
