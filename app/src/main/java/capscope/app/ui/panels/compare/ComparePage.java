package capscope.app.ui.panels.compare;

import capscope.app.drawing.Hue;
import capscope.app.report.slang.CompareTable;
import capscope.app.report.slang.LadderTable;
import capscope.app.ui.parts.Choices;
import capscope.app.ui.parts.ExpressionField;
import capscope.app.ui.parts.Layouts;
import capscope.app.ui.parts.Menus;
import capscope.app.ui.parts.TablePage;
import capscope.app.ui.parts.TabularPage;
import capscope.app.ui.state.AppState;
import capscope.graph.calculator.LineException;
import capscope.graph.definitions.Definition;
import capscope.graph.support.Formula;
import capscope.graph.support.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;

/** Profiles or expressions side by side, or the ladder of a family of profiles. */
public final class ComparePage implements TabularPage {
    private final AppState state;
    private final TablePage page;
    private final ObjectProperty<Boolean> ladder = new SimpleObjectProperty<>(false);
    private final ObjectProperty<String> firstRung = new SimpleObjectProperty<>("sm_4_0");
    private final BooleanProperty differencesOnly = new SimpleBooleanProperty(true);
    private final FlowPane toolbar = new FlowPane();
    private final ExpressionField add;
    private final Node mode =
            Choices.segments(ladder, List.of(false, true), isLadder -> isLadder ? "Ladder" : "Side by side");
    private final Node differences = Layouts.checkBox("Differences only", differencesOnly);
    private final Node rungs;

    public ComparePage(AppState state) {
        this.state = state;
        page = new TablePage(state, "comparison");
        add = new ExpressionField(state, "compare-add", "Add a profile or expression");
        add.setPrefWidth(215);
        add.field().setOnAction(event -> addSide());
        add.field().textProperty().addListener((unused, before, now) -> add.mark(null));
        rungs = Choices.dropDown(
                "ladder-start",
                "From ",
                firstRung,
                () -> LadderTable.firstRungs(state.catalogue.get()).stream()
                        .map(Definition::name)
                        .toList(),
                name -> name);
        toolbar.getStyleClass().add("toolbar-row");
        page.setTop(toolbar);
        page.follow(this::update, state.scope, state.calculator, state.compared, ladder, firstRung, differencesOnly);
    }

    private void addSide() {
        String text = add.field().getText().strip();
        try {
            state.calculator.get().formula(text);
            state.compare(text);
            add.field().clear();
        } catch (LineException bad) {
            add.mark(bad.span());
            state.status.set(bad.getMessage());
        }
    }

    private void update() {
        Scope scope = state.scope.get();
        List<Node> controls = new ArrayList<>(List.of(mode));
        List<Definition> starts = ladder.get() ? LadderTable.firstRungs(scope.catalogue()) : List.of();
        if (starts.isEmpty()) {
            state.compared.forEach(text -> controls.add(chip(text)));
            controls.addAll(List.of(add, differences));
            List<Formula> sides = state.compared.stream()
                    .map(state::formula)
                    .filter(Objects::nonNull)
                    .toList();
            page.show(
                    CompareTable.of(scope, sides, differencesOnly.get() && sides.size() > 1),
                    "Add two or more profiles or expressions to compare.");
        } else {
            controls.add(rungs);
            Definition start = starts.stream()
                    .filter(rung -> rung.name().equals(firstRung.get()))
                    .findFirst()
                    .orElse(starts.get(0));
            firstRung.set(start.name());
            page.show(LadderTable.of(scope, start), "These definitions have no features.");
        }
        // Nodes that stay are left in place, so that the field keeps the keyboard's focus.
        toolbar.getChildren().retainAll(controls);
        for (int i = 0; i < controls.size(); i++) {
            if (!toolbar.getChildren().contains(controls.get(i))) {
                toolbar.getChildren().add(i, controls.get(i));
            }
        }
    }

    private Node chip(String text) {
        boolean known = state.formula(text) != null;
        Label name = Layouts.label(known ? text : text + " (not in these definitions)", "code");
        name.setMaxWidth(300);
        Button remove = Layouts.flatButton("×", "Remove " + text, () -> state.compared.remove(text));
        HBox chip = Layouts.row("chip", name, remove);
        chip.getStyleClass().add((known ? Hue.NEUTRAL : Hue.YELLOW).styleClass());
        Menus.onContext(
                chip,
                () -> List.of(Menus.item("Move to the front", () -> {
                    state.compared.remove(text);
                    state.compared.add(0, text);
                })));
        return chip;
    }

    @Override
    public TablePage node() {
        return page;
    }
}
