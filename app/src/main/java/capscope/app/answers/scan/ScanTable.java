package capscope.app.answers.scan;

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
import capscope.graph.scan.Floor;
import capscope.graph.scan.Place;
import capscope.graph.scan.Ported;
import capscope.graph.scan.Porting;
import capscope.graph.scan.ShaderEntry;
import capscope.graph.text.Names;
import capscope.graph.text.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Entry points down, targets across. */
public final class ScanTable {
    /** The columns before the targets. */
    public static final int NAMES = 2;

    private static final String WHOLE = "\n";

    private ScanTable() {}

    static Table of(ScanAnswer answer) {
        List<Column> columns = new ArrayList<>(List.of(Column.name("File"), Column.name("Entry point")));
        answer.targets()
                .forEach(target ->
                        columns.add(new Column(target.label(), Hue.ofTarget(target.key()), Column.Style.CARD)));
        int folder = Names.commonFolder(
                answer.entries().stream().map(each -> each.entry().file()).toList());
        Caption caption = new Caption(
                answer.title(),
                answer.subtitle(),
                Guide.LABEL,
                List.of(
                        Tone.AVAILABLE.key("the lowest version; no known obstacle"),
                        Tone.GOOD.key("slangc compiles it"),
                        Tone.BAD.key("blocked, or slangc fails"),
                        Tone.UNKNOWN.key("unknown"),
                        Tone.PLAIN.key("* with a note")));
        Table table = Table.of(
                caption,
                columns,
                answer.entries(),
                each -> {
                    ShaderEntry entry = each.entry();
                    List<Cell> cells = new ArrayList<>(List.of(
                            Cell.labelled(entry.file().substring(folder), entry.file()),
                            entry.name().isEmpty()
                                    ? Cell.BLANK
                                    : Cell.text(entry.name() + " (" + entry.stage() + ")")));
                    answer.targets().forEach(target -> cells.add(cell(target, each, answer.floor())));
                    return new Row(subject(entry), cells);
                },
                kept -> kept.map(each -> ScanJson.of(each, UnaryOperator.identity())));
        if (answer.entries().size() < 2) {
            return table;
        }
        List<Cell> whole = new ArrayList<>(List.of(
                Cell.text("The whole project"),
                Cell.text(Prose.count(answer.entries().size(), "entry point"))));
        answer.targets().forEach(target -> whole.add(answer.minimumCell(target)));
        return new Table(
                        caption,
                        columns,
                        Stream.concat(Stream.of(new Row(WHOLE, whole, Hue.NEUTRAL, true)), table.rows().stream())
                                .toList())
                .inFilesAs(
                        table, kept -> kept.stream().filter(row -> !row.held()).toList());
    }

    public static Table problems(Table table) {
        return table.keeping(
                row -> row.held()
                        || row.cells().stream()
                                .anyMatch(cell -> cell.tone() == Tone.BAD || cell.tone() == Tone.UNKNOWN),
                "problems only");
    }

    public static String subject(ShaderEntry entry) {
        return entry.file() + "\n" + entry.name() + " " + entry.stage();
    }

    /** Whether no version of the target is known to take it. */
    static boolean hasNoVersion(Porting porting) {
        return porting.outcome() != Porting.Outcome.COMPILES
                && !porting.blockers().stream().allMatch(Porting.Hindrance::ofFloor);
    }

    static Tone tone(Porting porting) {
        return switch (porting.outcome()) {
            case CLEAR -> Tone.AVAILABLE;
            case COMPILES -> Tone.GOOD;
            case UNKNOWN -> Tone.UNKNOWN;
            case BLOCKED, FAILS -> Tone.BAD;
        };
    }

    private static Cell cell(Language target, Ported ported, Floor floor) {
        Porting porting = ported.on(target);
        String version = porting.version().isEmpty() ? porting.outcome().word() : target.label(porting.version());
        if (porting.blockers().isEmpty()) {
            String remarks = porting.remarks().stream()
                    .map(each -> "; " + each.message())
                    .collect(Collectors.joining());
            return Cell.of(
                    tone(porting),
                    version + (remarks.isEmpty() ? "" : " *"),
                    porting.outcome().word() + (porting.version().isEmpty() ? "" : ": " + version) + remarks);
        }
        Porting.Hindrance first = porting.blockers().get(0);
        Feature feature = Guides.builtIn().find(first.subject());
        String headline = porting.outcome() == Porting.Outcome.UNKNOWN
                ? "unknown"
                : !hasNoVersion(porting) ? "needs " + version : feature != null ? feature.title() : first.subject();
        Place place = first.site().place();
        String exact = porting.outcome().word() + ": "
                + porting.blockers().stream()
                        .map(each -> each.message() + " (" + each.site().place() + ")")
                        .collect(Collectors.joining("; "));
        if (porting.outcome().isFinding()
                && !Guides.builtIn().hasStage(target, ported.entry().stage())) {
            // Nobody expects a vertex shader to run on CUDA, unless they say so.
            return Cell.of(
                    target == Language.CUDA && floor.targets().isEmpty() ? Tone.MUTED : Tone.BAD, "no stage", exact);
        }
        return Cell.of(tone(porting), headline, exact)
                .withNote(EntryDetails.brief(place)
                        + (porting.blockers().size() > 1
                                ? " +" + (porting.blockers().size() - 1)
                                : ""));
    }
}
