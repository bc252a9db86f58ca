package capscope.app.answers.scan;

import capscope.graph.scan.Place;
import capscope.graph.scan.Ported;
import capscope.graph.scan.Porting;
import capscope.graph.text.Prose;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** A blocker or a remark at one line, once for all the entry points that reach it. */
public record ScanFinding(Porting.Hindrance blocker, Weight weight, List<String> entryPoints) {
    /** With SARIF's words for them. */
    public enum Weight {
        ERROR(""),
        WARNING("unknown: "),
        NOTE("note: ");

        private final String prefix;

        Weight(String prefix) {
            this.prefix = prefix;
        }
    }

    private static final int ALIKE_SHOWN = 3;

    /** By file and line, less what a baseline has accepted. */
    public static List<ScanFinding> in(ScanAnswer answer) {
        Map<String, ScanFinding> found = new LinkedHashMap<>();
        for (Ported each : answer.entries()) {
            BiConsumer<Porting.Hindrance, Weight> add = (hindrance, weight) -> found.computeIfAbsent(
                            hindrance.site().place() + hindrance.message(),
                            unused -> new ScanFinding(hindrance, weight, new ArrayList<>()))
                    .entryPoints
                    .add(each.entry().file() + " " + each.entry().name());
            for (Porting porting : each.targets().values()) {
                porting.blockers().stream()
                        .filter(blocker -> !blocker.accepted())
                        .forEach(blocker ->
                                add.accept(blocker, porting.outcome().isFinding() ? Weight.ERROR : Weight.WARNING));
                // Beside a blocker they would only be in the way.
                (porting.blockers().isEmpty() ? porting.remarks() : List.<Porting.Hindrance>of())
                        .forEach(remark -> add.accept(remark, Weight.NOTE));
            }
        }
        return found.values().stream()
                .sorted(Comparator.comparing((ScanFinding each) -> each.place().file())
                        .thenComparingInt(each -> each.place().line()))
                .toList();
    }

    Place place() {
        return blocker.site().place();
    }

    String message() {
        List<String> calls = blocker.site().calls();
        long others = entryPoints.stream().distinct().count() - 1;
        String from = String.join(" > ", calls)
                + (others == 0 ? "" : ", and from " + Prose.count(others, "more entry point"));
        return weight.prefix
                + blocker.message()
                + (calls.isEmpty() ? "" : " (" + from + ")")
                + (blocker.instead().isEmpty() ? "" : ". " + blocker.instead());
    }

    /** As a compiler prints them. In a survey, where no target was asked for, one message stands for its many repeats. */
    static List<String> lines(List<ScanFinding> findings, boolean survey) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        List<String> lines = new ArrayList<>();
        for (ScanFinding finding : findings) {
            if (counts.merge(finding.blocker.message(), 1, Integer::sum) <= ALIKE_SHOWN || !survey) {
                lines.add(finding.place() + ": " + finding.message());
            }
        }
        counts.forEach((message, count) -> lines.addAll(
                survey && count > ALIKE_SHOWN
                        ? List.of("and so on: " + message + " (" + (count - ALIKE_SHOWN)
                                + " more; --target lists them all)")
                        : List.of()));
        return lines;
    }
}
