package capscope.app.report.slang;

import capscope.app.drawing.Caption;
import capscope.app.drawing.Hue;
import capscope.app.report.table.Cell;
import capscope.app.report.table.Column;
import capscope.app.report.table.Row;
import capscope.app.report.table.Table;
import capscope.app.report.table.Tone;
import capscope.graph.definitions.Labels;
import capscope.graph.sets.Bits;
import capscope.graph.support.Absence;
import capscope.graph.support.Comparison;
import capscope.graph.support.Comparison.Side;
import capscope.graph.support.Coverage;
import capscope.graph.support.Formula;
import capscope.graph.support.Scope;
import capscope.graph.text.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** Profiles or expressions side by side: for each target the version, then a row for each atom and each feature. */
public final class CompareTable {
    private final Scope scope;
    private final Coverage coverage;
    private final boolean differencesOnly;
    private final List<Row> rows = new ArrayList<>();

    private CompareTable(Scope scope, boolean differencesOnly) {
        this.scope = scope;
        this.coverage = new Coverage(scope);
        this.differencesOnly = differencesOnly;
    }

    public static Table of(Scope scope, List<Formula> formulas, boolean differencesOnly) {
        CompareTable builder = new CompareTable(scope, differencesOnly);
        scope.targets().stream()
                .filter(target -> !formulas.isEmpty())
                .forEach(target -> builder.add(Comparison.of(scope, builder.coverage, formulas, target)));
        List<Column> columns =
                new ArrayList<>(List.of(Column.name("Target"), Column.name("Kind"), Column.name("Name")));
        formulas.forEach(formula -> columns.add(Column.card(formula.text())));
        Caption caption = Captions.of(
                scope,
                formulas.stream().map(Formula::text).collect(Collectors.joining(" → ")),
                Tone.GAIN.key("gained since the column before"),
                Tone.LOSS.key("lost since the column before"));
        return new Table(differencesOnly ? caption.filteredBy("differences only") : caption, columns, builder.rows);
    }

    private void add(Comparison comparison) {
        addRow(comparison, "version", Cell.BLANK, side -> summary(comparison, side));
        if (comparison.sides().stream()
                        .filter(Side::isAvailable)
                        .map(Side::stages)
                        .distinct()
                        .count()
                > 1) {
            addRow(
                    comparison,
                    "stages",
                    Cell.BLANK,
                    side -> stages(comparison.sides().get(side)));
        }
        for (int atom : comparison.inAny(Side::atoms).toArray()) {
            if (!differencesOnly
                    || comparison.sides().stream()
                                    .map(side -> narrowing(comparison, side, atom))
                                    .distinct()
                                    .count()
                            > 1) {
                addRow(
                        comparison,
                        "atom",
                        Cell.labelled(
                                Labels.atom(scope.catalogue(), atom),
                                scope.space().atomName(atom)),
                        side -> atomCell(comparison, side, atom));
            }
        }
        for (int feature : comparison.inAny(Side::covered).toArray()) {
            if (!differencesOnly
                    || !comparison.sides().stream()
                            .allMatch(side -> side.covered().has(feature))) {
                addRow(
                        comparison,
                        "feature",
                        Cell.text(coverage.features().get(feature).name()),
                        side -> presence(comparison, side, Side::covered, feature, "covered", "not covered"));
            }
        }
    }

    private void addRow(Comparison comparison, String kind, Cell name, IntFunction<Cell> cellOf) {
        int target = comparison.target();
        List<Cell> cells = new ArrayList<>(List.of(
                Cell.labelled(scope.label(target), scope.targetName(target)), Cell.of(Tone.MUTED, kind, kind), name));
        for (int side = 0; side < comparison.sides().size(); side++) {
            cells.add(cellOf.apply(side));
        }
        rows.add(new Row(name.exact(), cells).coloured(Hue.ofTarget(scope.space(), target)));
    }

    private Cell summary(Comparison comparison, int index) {
        Side side = comparison.sides().get(index);
        if (!side.isAvailable()) {
            return SupportCell.absent(Absence.on(scope, side.formula(), comparison.target()));
        }
        List<String> changes = new ArrayList<>();
        change(changes, "gains", comparison.gained(index, Side::atoms), comparison.gained(index, Side::covered));
        change(changes, "loses", comparison.lost(index, Side::atoms), comparison.lost(index, Side::covered));
        String note = index == 0
                ? "covers " + Prose.count(side.covered().size(), "feature")
                : changes.isEmpty() ? "gains nothing, loses nothing" : String.join("; ", changes);
        boolean any = side.version() < 0;
        return Cell.of(
                        Tone.AVAILABLE,
                        any ? "any version" : Labels.atom(scope.catalogue(), side.version()),
                        any ? "any version" : scope.space().atomName(side.version()))
                .withNote(note);
    }

    private static void change(List<String> changes, String verb, Bits atoms, Bits features) {
        if (!atoms.isEmpty() || !features.isEmpty()) {
            changes.add(
                    verb + " " + Prose.count(atoms.size(), "atom") + ", " + Prose.count(features.size(), "feature"));
        }
    }

    private Cell stages(Side side) {
        String limit = side.isAvailable() ? Labels.stageLimit(scope.space(), side.stages()) : "none";
        return Cell.text(limit.isEmpty() ? "all" : limit);
    }

    /** The stages that need the atom, with "all of the side's" as one value whatever those are. */
    private Bits narrowing(Comparison comparison, Side side, int atom) {
        Bits stages = comparison.stagesNeeding(side, atom);
        return side.isAvailable() && stages.equals(side.stages()) ? scope.stages() : stages;
    }

    private Cell atomCell(Comparison comparison, int side, int atom) {
        Cell cell = presence(comparison, side, Side::atoms, atom, "yes", "no");
        Bits stages = narrowing(comparison, comparison.sides().get(side), atom);
        String limit = stages.isEmpty() ? "" : SupportCell.stages(scope, stages);
        return limit.isEmpty()
                ? cell
                : Cell.of(cell.tone(), cell.headline(), cell.exact() + " (" + limit + ")")
                        .withNote(limit);
    }

    private static Cell presence(
            Comparison comparison, int side, Function<Side, Bits> aspect, int member, String yes, String no) {
        if (comparison.gained(side, aspect).has(member)) {
            return Cell.of(Tone.GAIN, "gained", "gained");
        }
        if (comparison.lost(side, aspect).has(member)) {
            return Cell.of(Tone.LOSS, "lost", "lost");
        }
        return aspect.apply(comparison.sides().get(side)).has(member) ? Cell.text(yes) : Cell.of(Tone.MUTED, no, no);
    }
}
