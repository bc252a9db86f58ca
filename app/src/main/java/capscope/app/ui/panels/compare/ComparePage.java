package capscope.app.ui.panels.compare;

import capscope.app.document.Exportable;
import capscope.app.drawing.Hue;
import capscope.app.ui.controls.Choices;
import capscope.app.ui.controls.ExpressionField;
import capscope.app.ui.controls.Layouts;
import capscope.app.ui.controls.Menus;
import capscope.app.ui.controls.Page;
import capscope.app.ui.controls.Refresh;
import capscope.app.ui.controls.TablePage;
import capscope.app.ui.state.AppState;
import capscope.graph.guide.Language;
import capscope.graph.guide.Level;
import capscope.graph.slang.calculator.LineException;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;

/** The Compare tab. */
public final class ComparePage implements Page {
    private final BorderPane root = new BorderPane();
    private final CompareModel model;
    private final TablePage table;
    private final AppState state;
    private final FlowPane toolbar = new FlowPane();
    private final ExpressionField add;

    public ComparePage(AppState state) {
        table = new TablePage(state, "comparison");
        this.state = state;
        model = new CompareModel(state.definitions, state.sets);
        add = new ExpressionField(state, "compare-add", "Add a profile or feature");
        add.setPrefWidth(215);
        add.field().setOnAction(event -> addSide());
        add.field().textProperty().addListener((unused, before, now) -> add.mark(null));
        Node mode = Choices.segments(
                model.showsTimeline, List.of(false, true), timeline -> timeline ? "Timeline" : "Side by side");
        Node language = Choices.dropDown(
                "compare-language",
                "",
                model.language,
                () -> Language.ALL.stream()
                        .filter(each -> !each.versions().isEmpty())
                        .toList(),
                Language::label);
        Node strip = new VersionStrip(model);
        HBox.setHgrow(strip, Priority.ALWAYS);
        root.setTop(Layouts.row("toolbar-row", mode, language, strip));
        Node differences = Layouts.checkBox("Differences only", model.differencesOnly);
        toolbar.getStyleClass().addAll("toolbar-row", "second");
        Refresh.of(
                toolbar,
                () -> arrange(Stream.concat(state.sets.compared.stream().map(this::chip), Stream.of(add, differences))
                        .toList()),
                state.sets.calculator,
                state.sets.compared);
        table.follow(
                toolbar,
                model::table,
                () -> "Drag across the versions above, or add profiles, features or expressions.",
                state.definitions.scope,
                state.sets.calculator,
                state.sets.compared,
                model.differencesOnly);
        Node timeline = Layouts.scrolling(new TimelineView(state, model));
        root.centerProperty().bind(model.showsTimeline.map(shown -> shown ? timeline : table.node()));
        root.setMinSize(0, 0);
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public @Nullable Exportable export() {
        return model.showsTimeline.get() ? model.timeline() : table.export();
    }

    private void addSide() {
        String text = add.field().getText().strip();
        try {
            if (Level.ofProfile(text) == null) {
                state.sets.calculator.get().formula(text);
            }
            state.sets.compare(text);
            add.field().clear();
        } catch (LineException bad) {
            add.mark(bad.span());
            state.notices.status.set(bad.getMessage());
        }
    }

    /** Nodes that stay are left in place, so that the field keeps the keyboard's focus. */
    private void arrange(List<Node> controls) {
        toolbar.getChildren().retainAll(controls);
        for (int i = 0; i < controls.size(); i++) {
            if (!toolbar.getChildren().contains(controls.get(i))) {
                toolbar.getChildren().add(i, controls.get(i));
            }
        }
    }

    private Node chip(String text) {
        boolean known = state.sets.formula(text) != null
                || !Level.ofProfiles(state.sets.compared).isEmpty();
        Label name = Layouts.label(known ? text : text + " (not in these definitions)", "code");
        name.setMaxWidth(300);
        Button remove = Layouts.flatButton("×", "Remove " + text, () -> state.sets.compared.remove(text));
        HBox chip = Layouts.row("chip", name, remove);
        chip.getStyleClass().add((known ? Hue.NEUTRAL : Hue.YELLOW).styleClass());
        Menus.onContext(
                chip,
                () -> List.of(Menus.item("Move to the front", () -> {
                    state.sets.compared.remove(text);
                    state.sets.compared.add(0, text);
                })));
        return chip;
    }
}
