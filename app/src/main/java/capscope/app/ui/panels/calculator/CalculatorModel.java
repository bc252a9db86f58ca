package capscope.app.ui.panels.calculator;

import capscope.app.ui.state.AppState;
import capscope.graph.calculator.Answer;
import capscope.graph.calculator.LineException;
import capscope.graph.support.Formula;
import org.jspecify.annotations.Nullable;

/** The value of the calculator's line. While the line is wrong, the last good answer stays. */
final class CalculatorModel {
    private static final int HISTORY = 50;

    private final AppState state;
    private @Nullable Answer answer;
    private String answeredLine = "";
    private @Nullable LineException error;
    private int recalled = -1;

    CalculatorModel(AppState state) {
        this.state = state;
        evaluate();
        state.calculator.addListener((unused, before, now) -> evaluate());
        state.line.addListener((unused, before, now) -> {
            evaluate();
            if (error == null && result() != null) {
                state.lit.set(state.lastSetLine.get());
            }
        });
    }

    @Nullable
    Answer answer() {
        return answer;
    }

    String answeredLine() {
        return answeredLine;
    }

    @Nullable
    LineException error() {
        return error;
    }

    /** The answer, if it is a set. */
    @Nullable
    Formula result() {
        return answer instanceof Answer.Requirement set ? set.formula() : null;
    }

    /** Keeps the line in the history, and binds its name if it has one. */
    void enter() {
        String line = state.line.get().strip();
        if (error != null || line.isEmpty()) {
            return;
        }
        recalled = -1;
        state.history.remove(line);
        state.history.add(0, line);
        state.history.remove(Math.min(HISTORY, state.history.size()), state.history.size());
        if (answer instanceof Answer.Requirement set && set.bound() != null) {
            state.lets.add(line);
            state.line.set(set.bound());
            state.status.set("Named " + set.formula().text() + " as " + set.bound());
        }
    }

    /** One step back in the history for 1, forward for -1. */
    void recall(int step) {
        int next = recalled + step;
        if (recalled < 0 && step > 0 && state.history.indexOf(state.line.get().strip()) == 0) {
            next++;
        }
        if (next >= 0 && next < state.history.size()) {
            recalled = next;
            state.line.set(state.history.get(next));
        }
    }

    private void evaluate() {
        error = null;
        try {
            accept(state.line.get());
        } catch (LineException bad) {
            error = bad;
            try {
                // The definitions may have changed, and an old answer must not outlive them.
                accept(answeredLine);
            } catch (LineException unknownNow) {
                accept("");
            }
        }
    }

    private void accept(String line) {
        answer = line.isBlank() ? null : state.calculator.get().evaluate(line);
        answeredLine = line;
        Formula set = result();
        state.lastSetLine.set(set == null ? "" : set.text());
    }
}
