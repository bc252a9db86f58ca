package capscope.app.report.slang;

import capscope.app.report.table.Cell;
import capscope.app.report.table.Json;
import capscope.app.report.table.Tone;
import capscope.graph.calculator.Answer;
import capscope.graph.sets.Bits;
import capscope.graph.slangc.Check;
import capscope.graph.slangc.Flags;
import capscope.graph.support.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Words what slangc would say, and the flags that would satisfy it. */
public final class CheckFindings {
    private CheckFindings() {}

    static List<Finding> of(Scope scope, Answer.Checked checked) {
        List<Finding> findings = new ArrayList<>();
        for (int i = 0; i < checked.checks().size(); i++) {
            Check check = checked.checks().get(i);
            Tone tone = switch (check.verdict()) {
                case OK -> Tone.GOOD;
                case UPGRADED -> Tone.CAUTION;
                case UNAVAILABLE, CONFLICT -> Tone.BAD;
            };
            List<String> remarks = new ArrayList<>(List.of(check.reason()));
            check.ignored()
                    .forEach(flag -> remarks.add(
                            "slangc ignores " + flag + " on " + scope.label(check.target()) + " without a word"));
            Cell verdict = Cell.of(tone, check.verdict().word(), check.verdict().word())
                    .withNote(String.join("; ", remarks));
            findings.add(new Finding(check.target(), "", verdict, check.missing()));
            Flags fix = checked.fixes().get(i).orElse(null);
            if (fix != null) {
                findings.add(new Finding(check.target(), "", Cell.text(fix.toString()), Bits.NONE));
            }
        }
        return findings;
    }

    public static Map<String, @Nullable Object> json(Scope scope, Answer.Checked checked) {
        List<Check> checks = checked.checks();
        return Json.object(
                "verdict",
                Check.worst(checks).word(),
                "missing",
                scope.space().atomNames(checks.stream().map(Check::missing).reduce(Bits.NONE, Bits::or)),
                "silentlyAdded",
                scope.space()
                        .atomNames(checks.stream().map(Check::silentlyAdded).reduce(Bits.NONE, Bits::or)),
                "ignored",
                checks.stream().flatMap(check -> check.ignored().stream()).toList(),
                "reason",
                checks.stream().map(Check::reason).collect(Collectors.joining("; ")),
                "fixes",
                checked.fixes().stream()
                        .flatMap(Optional::stream)
                        .map(Flags::toString)
                        .toList());
    }
}
