package capscope.app.answers.compare;

import capscope.app.answers.features.FeatureCell;
import capscope.app.answers.requirements.Guided;
import capscope.app.document.Cell;
import capscope.app.document.Column;
import capscope.app.document.Row;
import capscope.app.document.Table;
import capscope.app.document.Tone;
import capscope.app.drawing.Caption;
import capscope.app.drawing.Hue;
import capscope.data.guide.Guides;
import capscope.graph.guide.Feature;
import capscope.graph.guide.Guide;
import capscope.graph.guide.Language;
import capscope.graph.guide.Level;
import capscope.graph.slang.requirements.Formula;
import capscope.graph.support.Scope;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Versions of one language side by side: the guide's features by topic, and beneath them what Slang defines. */
public final class LevelTable {
    private LevelTable() {}

    /** Each side is the text of a profile or an expression; {@code formulas} has those that the definitions know. */
    public static Table of(Scope scope, List<String> sides, List<Formula> formulas, boolean differencesOnly) {
        List<Level> levels = Level.ofProfiles(sides);
        if (levels.isEmpty()) {
            Scope whole = Guided.scope(scope, formulas);
            return CompareTable.of(
                    whole,
                    formulas.stream().map(formula -> Guided.in(whole, formula)).toList(),
                    differencesOnly);
        }
        Table slang = formulas.size() == sides.size() ? CompareTable.of(scope, formulas, differencesOnly) : null;
        List<Column> columns = slang != null
                ? slang.columns()
                : Stream.concat(
                                Stream.of("Target", "Kind", "Name").map(Column::name),
                                sides.stream().map(Column::card))
                        .toList();
        List<Row> rows = new ArrayList<>();
        for (Feature feature : Guides.builtIn().features()) {
            long having = levels.stream().filter(level -> level.allows(feature)).count();
            if (having > 0 && (!differencesOnly || having < levels.size())) {
                rows.add(row(feature, levels, columns.size()));
            }
        }
        if (slang != null) {
            slang.rows().forEach(row -> rows.add(row.under("Slang's own names")));
        }
        Caption caption = new Caption(
                levels.stream().map(Level::label).collect(Collectors.joining(" → ")),
                slang == null ? "" : slang.caption().subtitle(),
                Guide.LABEL + (slang == null ? "" : ", " + slang.caption().source()),
                slang == null
                        ? List.of(Tone.GAIN.key("gained since the column before"))
                        : slang.caption().legend());
        return new Table(caption, columns, rows);
    }

    private static Row row(Feature feature, List<Level> levels, int width) {
        Language language = levels.get(0).language();
        Cell needs = FeatureCell.of(feature, language);
        List<Cell> cells = new ArrayList<>(List.of(
                Cell.labelled(language.label(), language.key()),
                Cell.of(Tone.MUTED, "feature", "guide: " + feature.topic()),
                Cell.text(feature.title())));
        for (int side = 0; side < levels.size(); side++) {
            boolean has = levels.get(side).allows(feature);
            boolean had = side == 0 ? has : levels.get(side - 1).allows(feature);
            cells.add(
                    has == had
                            ? (has ? Cell.text("yes") : Cell.of(Tone.MUTED, "no", "no"))
                            : has
                                    ? Cell.of(Tone.GAIN, "gained", "gained")
                                            .withDetails(needs.details())
                                            .withNote(feature.on(language).gpu().isEmpty() ? "" : "GPU option")
                                    : Cell.of(Tone.LOSS, "lost", "lost"));
        }
        cells.addAll(Collections.nCopies(width - cells.size(), Cell.BLANK));
        return new Row(feature.id(), cells)
                .coloured(Hue.ofTarget(language.key()))
                .under(feature.topic());
    }
}
