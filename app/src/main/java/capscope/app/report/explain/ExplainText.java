package capscope.app.report.explain;

import capscope.graph.explain.Explanation;
import capscope.graph.text.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Explanations for a terminal. A table would wrap the fixes, which must stay whole to be copied. */
public final class ExplainText {
    private ExplainText() {}

    public static String of(String sourceLabel, List<Explanation> explanations) {
        List<String> lines =
                new ArrayList<>(List.of(Prose.count(explanations.size(), "distinct problem") + ", by " + sourceLabel));
        for (Explanation each : explanations) {
            lines.add("");
            lines.add(each.kind()
                    + (each.count() == 1 ? "" : " (" + each.count() + " times)")
                    + (each.subjects().isEmpty() ? "" : ": " + String.join(", ", each.subjects())));
            lines.add("  " + each.cause());
            for (int i = 0; i < each.fixes().size(); i++) {
                lines.add((i == 0 ? "  fix: " : "   or: ") + each.fixes().get(i));
            }
        }
        return lines.stream().map(Prose::oneLine).collect(Collectors.joining("\n", "", "\n"));
    }
}
