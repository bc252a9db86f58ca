package capscope.app.answers.scan;

import capscope.app.document.Block;
import capscope.app.document.Fact;
import capscope.app.document.Line;
import capscope.app.document.Link;
import capscope.app.document.Section;
import capscope.app.document.Tone;
import capscope.app.document.Words;
import capscope.data.sources.SourceIndex;
import capscope.graph.guide.Language;
import capscope.graph.scan.Place;
import capscope.graph.scan.Ported;
import capscope.graph.scan.Porting;
import capscope.graph.scan.ShaderEntry;
import capscope.graph.scan.Site;
import capscope.graph.text.InputException;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What one entry point uses or, on one target, what is in its way, with the lines of source. */
public final class EntryDetails {
    private static final int LINES_AROUND = 2;
    private static final int LONGEST_LINE = 160;

    private EntryDetails() {}

    public static Section of(Ported ported, @Nullable Language target, Runnable showProject) {
        ShaderEntry entry = ported.entry();
        List<Block> body =
                new ArrayList<>(List.of(Line.of(Words.control("show the whole project", new Link.Run(showProject)))));
        if (target != null) {
            Porting porting = ported.on(target);
            body.add(new Line(
                    List.of(Words.of(
                            Words.Style.STRONG,
                            target.label() + ": " + porting.outcome().word()
                                    + (porting.version().isEmpty()
                                            ? ""
                                            : ", from " + target.label(porting.version())))),
                    ScanTable.tone(porting)));
            porting.blockers()
                    .forEach(blocker -> body.add(
                            card(blocker.message(), blocker.instead(), blocker.site(), ScanTable.tone(porting))));
            ShaderEntry.FeatureUse forcing = porting.forcedBy();
            if (forcing != null && porting.blockers().isEmpty()) {
                body.add(card(
                        forcing.feature().title() + ": needs " + target.label(porting.version()),
                        "",
                        forcing.site(),
                        Tone.PLAIN));
            }
            body.add(Fact.of(
                    "Also needs",
                    porting.needs(),
                    need -> target == Language.SPIRV ? Words.item(need) : Words.code(need, null)));
            porting.remarks()
                    .forEach(remark -> body.add(card(remark.message(), remark.instead(), remark.site(), Tone.CAUTION)));
        }
        body.add(Section.group(
                "Features",
                ported.features().stream()
                        .map(use -> Line.of(
                                new Words(
                                        use.feature().title(),
                                        Words.Style.PLAIN,
                                        new Link.Name(use.feature().id()),
                                        false),
                                Words.muted("  " + brief(use.site().place()))))
                        .toList()));
        return Section.titled(
                entry.name().isEmpty() ? new File(entry.file()).getName() : entry.name(),
                " · ",
                entry.name().isEmpty() ? "" : entry.stage() + " · " + brief(new Place(entry.file(), entry.line())),
                body);
    }

    public static String brief(Place place) {
        return new File(place.file()).getName() + ":" + place.line();
    }

    private static Section card(String message, String instead, Site site, Tone tone) {
        List<Block> body = new ArrayList<>(List.of(Line.of(instead), Line.muted(String.join(" > ", site.calls()))));
        body.add(new Section(
                Section.Kind.NESTED,
                Line.of(
                        Words.muted(brief(site.place())),
                        Words.control("copy path", new Link.Copy(site.place().toString()))),
                excerpt(site.place())));
        return new Section(Section.Kind.CARD, new Line(List.of(Words.of(Words.Style.STRONG, message)), tone), body);
    }

    private static List<Line> excerpt(Place place) {
        try {
            int first = Math.max(1, place.line() - LINES_AROUND);
            List<String> lines = SourceIndex.source(Path.of(place.file()))
                    .lines()
                    .skip(first - 1)
                    .limit(place.line() - first + LINES_AROUND + 1)
                    .map(String::strip)
                    .toList();
            return IntStream.range(0, lines.size())
                    .mapToObj(i -> {
                        String text = (first + i) + "  "
                                + lines.get(i)
                                        .substring(
                                                0,
                                                Math.min(
                                                        LONGEST_LINE,
                                                        lines.get(i).length()));
                        return first + i == place.line() ? Line.of(Words.code(text, null)) : Line.muted(text);
                    })
                    .toList();
        } catch (InputException unreadable) {
            return List.of();
        }
    }
}
