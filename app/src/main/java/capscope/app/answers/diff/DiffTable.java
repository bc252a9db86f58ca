package capscope.app.answers.diff;

import capscope.app.document.Cell;
import capscope.app.document.Column;
import capscope.app.document.Row;
import capscope.app.document.Table;
import capscope.app.document.Tone;
import capscope.app.drawing.Caption;
import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Labels;
import capscope.graph.slang.diff.Change;
import capscope.graph.slang.diff.ChangeKind;
import capscope.graph.slang.diff.Diff;
import capscope.graph.support.Scope;
import capscope.graph.text.Prose;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The changes between two versions, a row each. */
public final class DiffTable {
    private DiffTable() {}

    /** {@code filter} names the choice of changes in the caption, or is "". */
    public static Table of(Diff diff, String filter) {
        String versions = diff.before().catalogue().label() + " to "
                + diff.after().catalogue().label();
        String stage = (diff.after().stage() == Scope.ANY_STAGE ? diff.before() : diff.after()).stageLabel();
        Caption caption = new Caption(
                "Changes from " + versions,
                stage,
                versions,
                List.of(Tone.LOSS.key("loss: can break what worked"), Tone.GAIN.key("gain")));
        return Table.of(
                filter.isEmpty() ? caption : caption.filteredBy(filter),
                List.of(Column.name("Change"), Column.name("Name"), Column.name("Target"), Column.prose("Details")),
                diff.changes(),
                change -> row(diff, change),
                kept -> Stream.of(DiffJson.of(diff.keeping(kept.collect(Collectors.toSet())::contains))));
    }

    private static Row row(Diff diff, Change change) {
        String words = change.kind().words();
        return new Row(
                change.name(),
                List.of(
                        Cell.of(
                                change.loss() ? Tone.LOSS : Tone.GAIN,
                                words,
                                (change.loss() ? "loss: " : "gain: ") + words),
                        Cell.text(change.name()),
                        change.target().isEmpty()
                                ? Cell.BLANK
                                : Cell.labelled(Labels.target(change.target()), change.target()),
                        details(diff, change)));
    }

    static Cell details(Diff diff, Change change) {
        List<String> items = change.items();
        String exact = String.join(", ", items);
        String label = items.stream().map(Labels::plain).collect(Collectors.joining(", "));
        if (change.kind() == ChangeKind.VERSION_RAISED || change.kind() == ChangeKind.VERSION_LOWERED) {
            exact = items.stream()
                    .map(name -> name.isEmpty() ? "any version" : name)
                    .collect(Collectors.joining(" to "));
            label = version(diff.before().catalogue(), items.get(0)) + " to "
                    + version(diff.after().catalogue(), items.get(1));
        } else if (change.kind().isOfCoverage()) {
            exact = (change.kind() == ChangeKind.NEW_STAGES_UNCOVERED ? "than " : "by ") + exact;
            label = exact;
        }
        return change.stages().isEmpty()
                ? Cell.labelled(label, exact)
                : Cell.labelled(
                        label + " in "
                                + Prose.and(change.stages().stream()
                                        .map(Labels::plain)
                                        .toList()),
                        exact + " in " + Prose.and(change.stages()));
    }

    private static String version(Catalogue catalogue, String name) {
        return name.isEmpty()
                ? "any version"
                : Labels.atom(catalogue, catalogue.get(name).atom());
    }
}
