package capscope.graph.definitions;

import capscope.graph.text.InputException;
import capscope.graph.text.Problem;
import capscope.graph.text.Prose;
import capscope.graph.text.SourceText;
import java.util.Comparator;
import java.util.List;

/** All that is wrong with a definition file. */
public final class DefinitionsException extends InputException {
    private final SourceText source;
    private final List<Problem> problems;

    public DefinitionsException(SourceText source, List<Problem> problems) {
        super(source.name() + " has " + Prose.count(problems.size(), "error"));
        this.source = source;
        this.problems = problems.stream()
                .sorted(Comparator.comparingInt(problem -> problem.span().start()))
                .toList();
    }

    public SourceText source() {
        return source;
    }

    /** In the order of the text. */
    public List<Problem> problems() {
        return problems;
    }

    @Override
    public String getMessage() {
        StringBuilder message = new StringBuilder();
        problems.forEach(problem -> message.append(source.describe(problem)).append('\n'));
        return message
                + super.getMessage()
                + (problems.size() >= Limits.REPORTED_PROBLEMS ? "; reading stopped there" : "");
    }
}
