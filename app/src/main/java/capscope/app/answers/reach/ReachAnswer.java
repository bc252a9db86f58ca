package capscope.app.answers.reach;

import capscope.app.document.Bars;
import capscope.app.document.Block;
import capscope.app.document.Cell;
import capscope.app.document.Column;
import capscope.app.document.Exportable;
import capscope.app.document.Format;
import capscope.app.document.Line;
import capscope.app.document.PictureStyle;
import capscope.app.document.Row;
import capscope.app.document.Slides;
import capscope.app.document.Table;
import capscope.app.document.TerminalText;
import capscope.app.document.Tone;
import capscope.app.drawing.Caption;
import capscope.app.drawing.Hue;
import capscope.app.drawing.Sheet;
import capscope.data.guide.Guides;
import capscope.graph.definitions.Labels;
import capscope.graph.guide.Feature;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.reach.Fleet;
import capscope.graph.vulkan.reach.Platform;
import capscope.graph.vulkan.reach.Reach;
import capscope.graph.vulkan.reach.Share;
import capscope.graph.vulkan.rules.Verdict;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The models that meet some items: as text, as one table for files, and as one slide. {@code stage} is the one that they were asked in, or "". */
public record ReachAnswer(Reach reach, String stage) implements Exportable {
    private static final int NAMES_IN_TITLE = 4;
    private static final int FILES_SHOWN = 3;

    @Override
    public String title() {
        List<String> names = reach.asks().stream()
                .flatMap(ask ->
                        ask.parts().stream().anyMatch(part -> !part.files().isEmpty())
                                ? Stream.of(ask.text())
                                : ask.parts().stream().map(part -> titleOf(part.name())))
                .distinct()
                .toList();
        return Prose.some(names, NAMES_IN_TITLE) + " on Vulkan";
    }

    static String titleOf(String name) {
        Feature feature = Guides.builtIn().find(name);
        return feature == null ? name : feature.title();
    }

    /** Such as "812 of 3,767 GPU models, and 20 unknown". */
    public String summary() {
        Share total = reach.total();
        return (total.unknown() == total.models() ? "Unknown for all " : Shares.number(total.yes()) + " of ")
                + Shares.models(total.models())
                + (total.unknown() == 0 || total.unknown() == total.models()
                        ? ""
                        : ", and " + Shares.number(total.unknown()) + " unknown");
    }

    public Caption caption() {
        Caption caption = new Caption(
                title(),
                summary(),
                reach.fleet().census().label(),
                List.of(
                        new Caption.Key(Caption.Mark.BAR, Hue.GREEN, "yes"),
                        new Caption.Key(Caption.Mark.BAR, Hue.YELLOW, "unknown"),
                        new Caption.Key(Caption.Mark.BAR, Hue.NEUTRAL, "no"),
                        Tone.PLAIN.key("Each GPU model counts once, however many were sold.")));
        return filters().isEmpty() ? caption : caption.filteredBy(filters());
    }

    private String filters() {
        return Stream.of(reach.audience().label(), stage.isEmpty() ? "" : "in " + Labels.plain(stage) + " shaders")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }

    /** What the figures do not show. */
    public List<String> notes() {
        Fleet.Census census = reach.fleet().census();
        Share total = reach.total();
        List<String> notes = new ArrayList<>(reach.asks().stream()
                .flatMap(ask -> ask.remarks().stream())
                .distinct()
                .toList());
        if (notes.isEmpty() && total.yes() == 0 && total.unknown() > 0 && !census.isOwn()) {
            notes.add("No report has all of it, and some of it may be newer than the reports.");
        }
        List<String> left = Stream.of(
                        Map.entry(census.unreadable().size(), "bad report"),
                        Map.entry(census.software(), "software device"),
                        Map.entry(census.superseded(), "older report"))
                .filter(each -> each.getKey() > 0)
                .map(each -> Prose.count(each.getKey(), each.getValue()))
                .toList();
        if (!left.isEmpty()) {
            notes.add("Left out: " + Prose.and(left) + ".");
        }
        return notes;
    }

    /** What costs the most comes first. */
    public Table blockers() {
        List<Reach.Blocker> blockers = reach.blockers();
        boolean ofFiles = blockers.stream().anyMatch(blocker -> !blocker.files().isEmpty());
        String whole = " of " + Shares.number(reach.total().models());
        Table table = new Table(
                caption(),
                List.of(Column.name("Blocker"), Column.card("Back without it"), Column.card("Lack it")),
                blockers.stream()
                        .map(each -> new Row(
                                each.name(),
                                List.of(
                                        Cell.labelled(titleOf(each.name()), each.name()),
                                        Cell.of(
                                                each.comeBack() > 0 ? Tone.GAIN : Tone.MUTED,
                                                Shares.models(each.comeBack()),
                                                String.valueOf(each.comeBack())),
                                        Cell.text(lacking(each.alone(), whole)))))
                        .toList());
        Map<String, List<String>> files =
                blockers.stream().collect(Collectors.toMap(Reach.Blocker::name, Reach.Blocker::files));
        return !ofFiles
                ? table
                : table.plus(List.of(Column.prose("Needed by")), row -> {
                    List<String> needing = files.getOrDefault(row.subject(), List.of());
                    return List.of(Cell.labelled(someFiles(needing), String.join(", ", needing)));
                });
    }

    private static String lacking(Share alone, String whole) {
        return alone.unknown() == alone.models()
                ? "unknown"
                : Shares.number(alone.no())
                        + whole
                        + (alone.unknown() == 0 ? "" : ", " + Shares.number(alone.unknown()) + " unknown");
    }

    static String someFiles(List<String> files) {
        return Prose.some(files.stream().map(file -> new File(file).getName()).toList(), FILES_SHOWN);
    }

    /** It has no row unless the reports are the user's own. */
    public Table devices() {
        return new Table(
                caption(),
                List.of(
                        Column.name("GPU model"),
                        Column.name("Platform"),
                        Column.card("Verdict"),
                        Column.name("Report")),
                reach.named().stream()
                        .map(each -> new Row(
                                "",
                                List.of(
                                        Cell.text(each.member().name()),
                                        Cell.text(each.platform().label()),
                                        Cell.of(
                                                        Tone.of(each.verdict()),
                                                        each.verdict().word(),
                                                        each.verdict().word()
                                                                + (each.lacks().isEmpty()
                                                                        ? ""
                                                                        : ": " + String.join(", ", each.lacks())))
                                                .withNote(Prose.some(each.lacks(), FILES_SHOWN)),
                                        Cell.labelled(
                                                new File(each.member().file()).getName(),
                                                each.member().file()))))
                        .toList());
    }

    @Override
    public Table asTable() {
        List<Row> rows = new ArrayList<>(List.of(row("total", "All", "", reach.total(), "", "")));
        reach.byPlatform().forEach((platform, share) -> {
            rows.add(row("platform", platform.label(), platform.label(), share, "", ""));
            reach.byVendor(platform)
                    .forEach((vendor, part) -> rows.add(row("vendor", vendor, platform.label(), part, "", "")));
        });
        reach.blockers()
                .forEach(each -> rows.add(row(
                        "blocker",
                        each.name(),
                        "",
                        each.alone(),
                        String.valueOf(each.comeBack()),
                        String.join(", ", each.files()))));
        reach.named()
                .forEach(each -> rows.add(row(
                        "device",
                        each.member().name(),
                        each.platform().label(),
                        new Share(1, each.verdict() == Verdict.YES ? 1 : 0, each.verdict() == Verdict.NO ? 1 : 0),
                        "",
                        each.member().file()
                                + (each.lacks().isEmpty() ? "" : ": " + String.join(", ", each.lacks())))));
        reach.fleet().census().unreadable().forEach(error -> rows.add(remark("bad report", error)));
        notes().forEach(note -> rows.add(remark("note", note)));
        Caption caption = caption();
        return new Table(
                        caption,
                        Stream.of(
                                        "Kind",
                                        "Name",
                                        "Platform",
                                        Shares.MODELS,
                                        "Yes",
                                        "No",
                                        "Unknown",
                                        "Yes %",
                                        "Back without it",
                                        "Details")
                                .map(Column::name)
                                .toList(),
                        rows)
                .withJson(() -> Stream.of(ReachJson.of(this)));
    }

    private Row row(String kind, String name, String platform, Share share, String comeBack, String details) {
        String percent = share.unknown() == share.models()
                ? ""
                : String.format(Locale.ROOT, "%.1f", 100.0 * share.yes() / share.models());
        String about = kind.equals("total") ? title() + (filters().isEmpty() ? "" : " · " + filters()) : details;
        return new Row(
                "",
                Stream.of(
                                kind,
                                name,
                                platform,
                                share.models(),
                                share.yes(),
                                share.no(),
                                share.unknown(),
                                percent,
                                comeBack,
                                about)
                        .map(value -> Cell.text(value.toString()))
                        .toList());
    }

    private static Row remark(String kind, String text) {
        return new Row(
                "",
                Stream.of(kind, "", "", "", "", "", "", "", "", text)
                        .map(Cell::text)
                        .toList());
    }

    @Override
    public List<Format> formats() {
        return List.of(Format.TABLE, Format.PNG, Format.SVG, Format.CSV, Format.MARKDOWN, Format.JSON);
    }

    @Override
    public boolean isOneSlide() {
        return true;
    }

    @Override
    public void write(Format format, PictureStyle style, OutputStream out) throws IOException {
        if (format == Format.TABLE) {
            TerminalText.write(blocks(), out);
        } else if (format.isPicture()) {
            Slides.writeOne(
                    ruler -> new Sheet(new ReachSlide(this, ruler), caption(), ruler, true),
                    title(),
                    format,
                    style,
                    out);
        } else {
            asTable().write(format, style, out);
        }
    }

    private List<Block> blocks() {
        Caption caption = caption();
        Map<Platform, Share> platforms = reach.byPlatform();
        List<Bars.Bar> bars = new ArrayList<>(Shares.bars(platforms).bars());
        if (platforms.size() == 1) {
            reach.byVendor(platforms.keySet().iterator().next())
                    .forEach((vendor, share) -> bars.add(Shares.bar("  " + vendor, Shares.figure(share), share)));
        }
        List<Block> blocks = new ArrayList<>(List.of(
                Line.of(caption.title() + ": " + caption.subtitle()),
                Line.of("From " + caption.source()),
                Line.BLANK,
                new Bars(bars)));
        for (Table table : List.of(blockers(), devices())) {
            blocks.addAll(
                    table.rows().isEmpty()
                            ? List.of()
                            : List.of(Line.BLANK, table.withCaption(new Caption("", "", "", List.of()))));
        }
        blocks.addAll(notes().isEmpty() ? List.of() : List.of(Line.BLANK));
        notes().forEach(note -> blocks.add(Line.of(note)));
        return blocks;
    }
}
