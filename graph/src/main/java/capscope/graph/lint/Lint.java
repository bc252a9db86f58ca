package capscope.graph.lint;

import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.DefinitionsException;
import java.util.ArrayList;
import java.util.List;

/** Runs every rule. */
public final class Lint {
    private Lint() {}

    public static List<LintFinding> check(Catalogue catalogue) {
        List<LintFinding> findings = new ArrayList<>(OrderRule.check(catalogue));
        findings.addAll(LostTargetRule.check(catalogue));
        findings.addAll(TwinRules.check(catalogue));
        findings.addAll(OvershootRule.check(catalogue));
        findings.sort(LintFinding.ORDER);
        return List.copyOf(findings);
    }

    /** The errors that stopped a load, as findings. */
    public static List<LintFinding> errors(DefinitionsException failure) {
        return failure.problems().stream()
                .map(problem -> new LintFinding(
                        "load-error",
                        Severity.ERROR,
                        "",
                        failure.source().line(problem.span().start()),
                        problem.span(),
                        problem.message()))
                .toList();
    }
}
