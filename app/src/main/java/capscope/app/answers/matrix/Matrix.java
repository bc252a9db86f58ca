package capscope.app.answers.matrix;

import capscope.app.answers.features.FeatureCell;
import capscope.app.answers.requirements.Captions;
import capscope.app.answers.requirements.Guided;
import capscope.app.answers.requirements.SupportCell;
import capscope.app.document.Cell;
import capscope.app.document.Row;
import capscope.app.document.Table;
import capscope.app.document.Tone;
import capscope.app.drawing.Caption;
import capscope.app.drawing.Hue;
import capscope.data.guide.Guides;
import capscope.graph.definitions.Definition;
import capscope.graph.definitions.Labels;
import capscope.graph.guide.Feature;
import capscope.graph.guide.Language;
import capscope.graph.guide.Lifting;
import capscope.graph.guide.Stricter;
import capscope.graph.slang.functions.Overload;
import capscope.graph.slang.requirements.Formula;
import capscope.graph.support.Scope;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Formulas against targets. It remembers the rows of defined names, so that a keystroke recomputes only its own. */
public final class Matrix {
    private final Scope scope;
    private final @Nullable Formula profile;
    private final Map<Definition, List<Cell>> known = new HashMap<>();

    public Matrix(Scope scope, @Nullable Formula profile) {
        this.scope = scope;
        this.profile = profile;
    }

    public boolean isFor(Scope otherScope, @Nullable Formula otherProfile) {
        return scope.equals(otherScope) && Objects.equals(profile, otherProfile);
    }

    public Row row(Formula formula) {
        return row(formula, false);
    }

    public Row row(Formula formula, boolean byTopic) {
        Definition definition = formula.definition();
        Feature feature = Guided.feature(formula);
        return new Row(
                        formula.text(),
                        definition == null
                                ? cells(formula)
                                : known.computeIfAbsent(definition, unused -> cells(formula)))
                .under(feature == null || !byTopic ? "" : feature.topic());
    }

    /** A row that stays at the top, with a word on why it is there. */
    public Row heldRow(String text, @Nullable Formula formula, String note) {
        List<Cell> cells = new ArrayList<>(
                formula == null
                        ? Collections.nCopies(scope.names().size() + 1, Cell.of(Tone.UNKNOWN, "unknown", "unknown"))
                        : row(formula).cells());
        cells.set(
                0,
                (formula == null ? Cell.text(text) : cells.get(0))
                        .withNote(formula == null ? note + "; not in these definitions" : note));
        return new Row(text, cells, Hue.NEUTRAL, true);
    }

    /** A held row for one declaration of a function. One that declares nothing is not said to work anywhere. */
    public Row heldRow(Overload overload) {
        Formula requirement = overload.requirement();
        String standing = requirement == null ? "unresolved" : overload.standing();
        List<Cell> cells = new ArrayList<>(
                requirement == null || requirement.set().isEmpty()
                        ? Collections.nCopies(scope.names().size() + 1, Cell.of(Tone.UNKNOWN, standing, standing))
                        : cells(requirement));
        String place = overload.fileName() + ":" + overload.line();
        cells.set(
                0,
                new Cell(
                        Tone.PLAIN,
                        overload.label(),
                        List.of(overload.signature()),
                        place,
                        overload.label() + " (" + overload.signature() + ", " + place + ")",
                        null));
        return new Row(overload.key(), cells, Hue.NEUTRAL, true);
    }

    /** With {@code differencesOnly}, a row stays if its verdict is not the same on every target. */
    public Table table(List<Row> rows, boolean differencesOnly) {
        Caption caption = profile == null
                ? Captions.of(scope, "Support by target")
                : Captions.of(
                        scope,
                        "Support against " + profile.text(),
                        Tone.GOOD.key("covered"),
                        Tone.WARN.key("needs more: what the profile lacks"));
        if (profile == null) {
            caption = caption.withLegend(
                    List.of(Tone.AVAILABLE.key("available: the lowest version, then further atoms")));
        }
        return new Table(
                Captions.withOutdatedKey(scope, differencesOnly ? caption.filteredBy("differences only") : caption),
                Captions.targetColumns(scope, "Feature"),
                differencesOnly
                        ? rows.stream()
                                .filter(row -> row.held() || differs(row))
                                .toList()
                        : rows);
    }

    /** Stages against targets, for one formula. */
    public Table stageGrid(Formula formula) {
        List<Row> rows = new ArrayList<>();
        for (int stage : scope.stages().toArray()) {
            String name = scope.space().stages().name(stage);
            List<Cell> cells = new Matrix(scope.withStage(stage), profile).cells(formula);
            cells.set(0, Cell.labelled(Labels.plain(name), name));
            cells.replaceAll(cell -> cell.tone() == Tone.UNKNOWN ? cell : cell.withNote(""));
            rows.add(new Row("", cells));
        }
        Caption caption = table(List.of(), false).caption();
        return new Table(
                new Caption(
                        formula.text() + " by stage" + (profile == null ? "" : ", against " + profile.text()),
                        caption.subtitle(),
                        caption.source(),
                        caption.legend()),
                Captions.targetColumns(scope, "Stage"),
                rows);
    }

    private static boolean differs(Row row) {
        return row.cells().stream().skip(1).map(Cell::tone).distinct().count() > 1;
    }

    private List<Cell> cells(Formula formula) {
        Scope whole = Guided.scope(scope, profile == null ? List.of(formula) : List.of(formula, profile));
        Formula asked = Guided.in(whole, formula);
        Formula offered = profile == null ? null : Guided.in(whole, profile);
        Feature feature = Guided.feature(formula);
        List<Cell> cells = new ArrayList<>(
                List.of(Cell.labelled(feature == null ? formula.text() : feature.title(), formula.text())));
        for (String name : scope.names()) {
            int target = whole.space().targets().positionOf(name);
            cells.add(
                    !whole.targets().contains(target)
                            ? Guided.NOT_KNOWN.withNote(target < 0 ? "not in these definitions" : "not in the guide")
                            : cell(whole, asked, target, offered));
        }
        Feature behind = formula.definition() == null ? null : Guides.builtIn().behind(formula.text());
        for (Stricter each : behind == null ? List.<Stricter>of() : Stricter.of(scope, formula, behind)) {
            int column = scope.names().indexOf(each.language().key()) + 1;
            Cell cell = cells.get(column);
            cells.set(
                    column,
                    cell.tone() == Tone.MUTED
                            ? cell
                            : cell.withNote(each.brief() + (cell.note().isEmpty() ? "" : " · " + cell.note())));
        }
        return cells;
    }

    private static Cell cell(Scope scope, Formula formula, int target, @Nullable Formula profile) {
        Language language = scope.catalogue().hasGuide() ? Language.of(scope.targetName(target)) : null;
        if (language == null) {
            return SupportCell.of(scope, formula, target, profile);
        }
        String stage =
                scope.stage() == Scope.ANY_STAGE ? "" : scope.space().stages().name(scope.stage());
        if (!Guides.builtIn().hasStage(language, stage)) {
            return SupportCell.of(
                            scope,
                            new Lifting(Guides.builtIn(), scope.catalogue())
                                    .named(scope.catalogue().get(stage)),
                            target,
                            profile)
                    .withNote("no such stage");
        }
        Feature feature = Guided.feature(formula);
        return feature == null
                        || (formula.set().hasTarget(target)
                                && (profile != null
                                        || (!stage.isEmpty()
                                                && !feature.on(language).holdsIn(Labels.plain(stage)))))
                ? SupportCell.of(scope, formula, target, profile)
                : FeatureCell.of(feature, language)
                        .withData(() ->
                                SupportCell.of(scope, formula, target, profile).json());
    }
}
