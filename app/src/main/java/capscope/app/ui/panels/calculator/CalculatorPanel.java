package capscope.app.ui.panels.calculator;

import capscope.app.answers.calc.CalcAnswer;
import capscope.app.document.Exportable;
import capscope.app.drawing.Hue;
import capscope.app.ui.controls.ExpressionField;
import capscope.app.ui.controls.Hints;
import capscope.app.ui.controls.Layouts;
import capscope.app.ui.controls.Menus;
import capscope.app.ui.controls.Refresh;
import capscope.app.ui.state.AppState;
import capscope.graph.slang.calculator.LineException;
import capscope.graph.slang.calculator.Operation;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One line, buttons that write it, and the result as a card for each target. */
public final class CalculatorPanel extends BorderPane {
    private final AppState state;
    private final CalculatorModel model;
    private final ExpressionField input;
    private final TextField field;
    private final Label message = Layouts.label("", "small");
    private final CardRow cards;

    public CalculatorPanel(AppState state) {
        this.state = state;
        model = new CalculatorModel(state.definitions, state.sets, state.navigation, state.notices);
        cards = new CardRow(state, model);
        input = new ExpressionField(state, "calculator", "Calculator: rayquery + compute");
        field = input.field();
        field.textProperty().bindBidirectional(state.sets.line);
        field.setOnAction(event -> {
            model.enter();
            field.end();
        });
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (!event.isConsumed() && (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN)) {
                model.recall(event.getCode() == KeyCode.UP ? 1 : -1);
                field.end();
                event.consume();
            }
        });
        HBox.setHgrow(input, Priority.ALWAYS);
        Label title = Layouts.label("Calculator", "strong");
        title.setMinWidth(USE_PREF_SIZE);
        title.setLabelFor(field);
        message.setId("calculator-message");
        Hints.install(message, message::getText);
        message.setPadding(new Insets(0, 12, 5, 12));
        message.managedProperty().bind(message.textProperty().isNotEmpty());
        getStyleClass().add("calculator");
        setTop(new VBox(
                Layouts.row(
                        "toolbar-row",
                        title,
                        input,
                        symbol("+", "Both: a + b"),
                        symbol("|", "Either: a | b"),
                        Menus.button("calculator-insert", "Insert", this::insertItems),
                        Menus.button("calculator-history", "History", this::historyItems),
                        Menus.button("calculator-result", "Result", this::resultItems)),
                message));
        ScrollPane scroller = Layouts.scrolling(cards);
        scroller.setFitToHeight(true);
        setCenter(scroller);
        setMinHeight(46);
        Refresh.of(
                this,
                this::update,
                state.sets.line,
                state.definitions.scope,
                state.sets.calculator,
                state.vulkan.fleet,
                state.palette);
    }

    public void focusLine() {
        field.requestFocus();
    }

    public @Nullable Exportable export() {
        CalcAnswer line = model.answer();
        return line.answer() == null ? null : CalcAnswer.of(line.scope(), List.of(line));
    }

    private void update() {
        LineException error = model.error();
        message.setText(model.message());
        message.getStyleClass().setAll("label", "small", "ink", (error != null ? Hue.RED : Hue.YELLOW).styleClass());
        field.setAccessibleHelp(message.getText());
        input.mark(error == null ? null : error.span());
        cards.update();
    }

    private Button symbol(String symbol, String meaning) {
        Button button = Layouts.flatButton(
                symbol, meaning, () -> insert(field.getText().stripTrailing() + " " + symbol + " ", 0));
        button.getStyleClass().remove("flat");
        return button;
    }

    private List<MenuItem> insertItems() {
        String current = field.getText().strip();
        String first = model.error() == null && model.result() != null ? state.sets.lastSetLine.get() : "";
        List<MenuItem> items = new ArrayList<>();
        for (Operation operation : Operation.values()) {
            items.add(Menus.item(operation.signature() + "  –  " + operation.meaning(), () -> {
                boolean hasExample = operation == Operation.CHECK || operation == Operation.FLAGS;
                String second = hasExample
                        ? operation.signature().substring(operation.signature().indexOf(", ") + 2)
                        : ")";
                insert(
                        operation.word() + "(" + (first.isEmpty() && !hasExample ? "" : first + ", ") + second,
                        first.isEmpty() && hasExample ? second.length() + 2 : 1);
            }));
        }
        items.addAll(List.of(
                new SeparatorMenuItem(),
                Menus.item("( … )  –  group", () -> insert("(" + current + ")", current.isEmpty() ? 1 : 0)),
                Menus.item("[require(…)]  –  attributes, as in a shader", () -> insert("[require(" + first + ")]", 2)),
                Menus.item("()  –  the empty requirement", () -> insert("()", 0))));
        return items;
    }

    private List<MenuItem> historyItems() {
        List<MenuItem> items = new ArrayList<>();
        state.sets
                .calculator
                .get()
                .named()
                .forEach((name, formula) -> items.add(
                        Menus.item(name + " = " + formula.terms().get(0).get(0).text(), () -> insert(name, 0))));
        if (!state.sets.lets.isEmpty()) {
            items.addAll(List.of(Menus.item("Forget the named sets", state.sets.lets::clear), new SeparatorMenuItem()));
        }
        state.sets.history.stream().limit(20).forEach(line -> items.add(Menus.item(line, () -> insert(line, 0))));
        return items.isEmpty() ? List.of(Menus.note("Press Enter to keep a line")) : items;
    }

    private List<MenuItem> resultItems() {
        if (model.result() == null) {
            return List.of(Menus.note("The result is not a set"));
        }
        String text = state.sets.lastSetLine.get();
        List<MenuItem> items = new ArrayList<>(List.of(Menus.item("Name it…", () -> {
            insert("let name = " + text, 0);
            field.selectRange(4, 8);
        })));
        items.addAll(Menus.forName(state, text));
        return items;
    }

    private void insert(String line, int caretFromEnd) {
        field.setText(line);
        field.requestFocus();
        field.positionCaret(line.length() - caretFromEnd);
    }
}
