package capscope.app.report.slang;

import capscope.app.report.table.Cell;
import capscope.app.report.table.Row;
import capscope.app.report.table.Table;
import capscope.app.report.table.Tone;
import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Definition;
import capscope.graph.definitions.Labels;
import capscope.graph.support.Coverage;
import capscope.graph.support.Formula;
import capscope.graph.support.Scope;
import capscope.graph.text.InputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** For each feature and target, the first profile of a family that covers it. */
public final class LadderTable {
    private LadderTable() {}

    /** The lowest profile of each family that has any, shader models first. */
    public static List<Definition> firstRungs(Catalogue catalogue) {
        return catalogue.versions().families().stream()
                .sorted(Comparator.comparingInt(
                        family -> Labels.targetOrder(catalogue.space()).indexOf(family.target()) * 2
                                + (family.equals(catalogue.versions().ownFamily(family.target())) ? 0 : 1)))
                .flatMap(
                        family -> catalogue.versions().profiles(family).stream().limit(1))
                .toList();
    }

    /** A profile and the later ones of its family. */
    public static List<Definition> rungs(Catalogue catalogue, Definition first) {
        List<Definition> family = catalogue.versions().families().stream()
                .map(catalogue.versions()::profiles)
                .filter(profiles -> profiles.contains(first))
                .findFirst()
                .orElseThrow(() ->
                        new InputException("a ladder starts at a profile such as sm_4_0, and '" + first + "' is none"));
        return family.subList(family.indexOf(first), family.size());
    }

    public static Table of(Scope scope, Definition first) {
        Catalogue catalogue = scope.catalogue();
        List<Definition> ladder = rungs(catalogue, first);
        Definition top = ladder.get(ladder.size() - 1);
        Formula highest = Formula.of(catalogue, top);
        Coverage coverage = new Coverage(scope);
        List<Row> rows = new ArrayList<>();
        for (int feature = 0; feature < coverage.features().size(); feature++) {
            Formula formula = Formula.of(catalogue, coverage.features().get(feature));
            List<Cell> cells = new ArrayList<>(List.of(Cell.text(formula.text())));
            for (int target : scope.targets()) {
                Definition rung = coverage.firstCovering(ladder, feature, target);
                cells.add(
                        rung != null
                                ? Cell.of(Tone.AVAILABLE, rung.name(), rung.name())
                                : SupportCell.of(scope, formula, target, highest));
            }
            rows.add(new Row(formula.text(), cells));
        }
        return new Table(
                Captions.of(
                        scope,
                        "First profile that covers each feature, " + first + " to " + top,
                        Tone.AVAILABLE.key("first covered by"),
                        Tone.WARN.key("needs more, even with " + top)),
                Captions.targetColumns(scope, "Feature"),
                rows);
    }
}
