package capscope.app.ui.panels.calculator;

import capscope.app.answers.calc.CalcAnswer;
import capscope.app.answers.reach.Asks;
import capscope.app.answers.reach.Shares;
import capscope.app.answers.requirements.Guided;
import capscope.app.document.Bars;
import capscope.app.ui.state.Definitions;
import capscope.app.ui.state.Navigation;
import capscope.app.ui.state.Notices;
import capscope.app.ui.state.Sets;
import capscope.data.guide.Guides;
import capscope.graph.guide.Language;
import capscope.graph.guide.ToolFlags;
import capscope.graph.slang.calculator.Answer;
import capscope.graph.slang.calculator.LineException;
import capscope.graph.slang.compiler.Flags;
import capscope.graph.slang.requirements.Formula;
import capscope.graph.slang.requirements.Merges;
import capscope.graph.support.Scope;
import capscope.graph.vulkan.reach.Fleet;
import capscope.graph.vulkan.reach.Split;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The value of the calculator's line. While the line is wrong, the last good answer stays. */
final class CalculatorModel {
    private static final int HISTORY = 50;

    private final Definitions definitions;
    private final Sets sets;
    private final Notices notices;
    private @Nullable Answer answer;
    private String answeredLine = "";
    private @Nullable LineException error;
    private int recalled = -1;

    CalculatorModel(Definitions definitions, Sets sets, Navigation navigation, Notices notices) {
        this.definitions = definitions;
        this.sets = sets;
        this.notices = notices;
        evaluate();
        sets.calculator.addListener((unused, before, now) -> evaluate());
        sets.line.addListener((unused, before, now) -> {
            evaluate();
            if (error == null && result() != null) {
                navigation.lit.set(sets.lastSetLine.get());
            }
        });
    }

    CalcAnswer answer() {
        return new CalcAnswer(definitions.scope.get(), answeredLine.strip(), answer, "");
    }

    /** What is wrong with the line, or else what there is to know about its set. */
    String message() {
        Formula set = result();
        return error != null
                ? String.valueOf(error.getMessage())
                : set == null
                        ? ""
                        : Stream.of(
                                        sets.calculator.get().remarks(set),
                                        Merges.in(answer().scope().catalogue(), set),
                                        Guided.stricter(answer().scope(), set).stream()
                                                .limit(1)
                                                .toList())
                                .flatMap(List::stream)
                                .collect(Collectors.joining(" "));
    }

    Optional<String> flags(String target) {
        Scope scope = answer().scope();
        Language language = Language.of(target);
        if (scope.catalogue().hasGuide() && language != null) {
            return Optional.ofNullable(result())
                    .map(set -> new ToolFlags(Guides.builtIn(), scope, set).slangc(language));
        }
        return Optional.ofNullable(result())
                .map(set -> Answer.Suggested.of(
                                scope, set, scope.space().targets().positionOf(target))
                        .flags())
                .map(Flags::toString);
    }

    /** Null unless the answer is a set that has SPIR-V. */
    @Nullable
    Bars reach(Fleet fleet) {
        Formula set = result();
        Split verdicts = set == null ? null : new Asks(fleet, definitions.scope.get()).onVulkan(set);
        return verdicts == null ? null : Shares.brief(fleet, verdicts);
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
        String line = sets.line.get().strip();
        if (error != null || line.isEmpty()) {
            return;
        }
        recalled = -1;
        sets.history.remove(line);
        sets.history.add(0, line);
        sets.history.remove(Math.min(HISTORY, sets.history.size()), sets.history.size());
        if (answer instanceof Answer.Requirement set && set.bound() != null) {
            sets.lets.add(line);
            sets.line.set(set.bound());
            notices.status.set("Named " + set.formula().text() + " as " + set.bound());
        }
    }

    /** One step back in the history for 1, forward for -1. */
    void recall(int step) {
        int next = recalled + step;
        if (recalled < 0 && step > 0 && sets.history.indexOf(sets.line.get().strip()) == 0) {
            next++;
        }
        if (next >= 0 && next < sets.history.size()) {
            recalled = next;
            sets.line.set(sets.history.get(next));
        }
    }

    private void evaluate() {
        error = null;
        try {
            accept(sets.line.get());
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
        answer = line.isBlank() ? null : sets.calculator.get().evaluate(line);
        answeredLine = line;
        Formula set = result();
        sets.lastSetLine.set(set == null ? "" : set.text());
    }
}
