package capscope.app.answers.scan;

import capscope.app.document.Block;
import capscope.app.document.Cell;
import capscope.app.document.Exportable;
import capscope.app.document.Fact;
import capscope.app.document.Format;
import capscope.app.document.Json;
import capscope.app.document.Line;
import capscope.app.document.Link;
import capscope.app.document.PictureStyle;
import capscope.app.document.Table;
import capscope.app.document.TerminalText;
import capscope.app.document.Tone;
import capscope.app.document.Words;
import capscope.data.io.AtomicFiles;
import capscope.data.scan.Baseline;
import capscope.graph.guide.Feature;
import capscope.graph.guide.Guide;
import capscope.graph.guide.Language;
import capscope.graph.scan.Floor;
import capscope.graph.scan.Ported;
import capscope.graph.scan.Porter;
import capscope.graph.scan.Porting;
import capscope.graph.scan.ShaderEntry;
import capscope.graph.spirv.modules.ShaderModule;
import capscope.graph.text.Prose;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Entry points against targets, with the project's own minimum.
 *
 * @param modules the SPIR-V that slangc wrote, if it ran
 */
public record ScanAnswer(List<Ported> entries, List<Language> targets, Floor floor, List<ShaderModule> modules)
        implements Exportable {
    private static final int ENTRIES_IN_TEXT = 30;
    private static final int FILES_SHOWN = 3;

    public static ScanAnswer of(List<ShaderEntry> scanned, Porter porter, List<Language> targets) {
        return new ScanAnswer(
                scanned.stream().map(entry -> porter.judge(entry, targets)).toList(),
                targets,
                porter.floor(),
                List.of());
    }

    @Override
    public String title() {
        return "Shaders by target";
    }

    public String subtitle() {
        return Prose.count(entries.size(), "entry point") + " in "
                + Prose.count(
                        entries.stream()
                                .map(each -> each.entry().file())
                                .distinct()
                                .count(),
                        "file") + (floor.versions().isEmpty() ? "" : ", held to " + floor.label());
    }

    @Override
    public Table asTable() {
        return ScanTable.of(this);
    }

    /** The lowest version for the entry points that can run there, and what forces it. */
    public Line minimum(Language target) {
        return Line.of(
                Words.of(Words.Style.STRONG, target.label()),
                Words.gap(": "),
                Words.plain(minimumCell(target).exact()));
    }

    Cell minimumCell(Language target) {
        Ported.Minimum minimum = Ported.minimum(entries, target);
        Map<Porting.Outcome, Long> counts = entries.stream()
                .collect(Collectors.groupingBy(
                        each -> each.on(target).outcome(),
                        () -> new EnumMap<>(Porting.Outcome.class),
                        Collectors.counting()));
        List<String> tally = counts.entrySet().stream()
                .map(each -> each.getValue() + " "
                        + (each.getValue() == 1
                                ? each.getKey().word()
                                : each.getKey().word().replaceFirst("s$", "")))
                .toList();
        List<String> files = minimum.forcedBy().stream()
                .map(use -> use.site().place().file())
                .distinct()
                .map(file -> new File(file).getName())
                .toList();
        List<String> features = minimum.forcedBy().stream()
                .map(use -> use.feature().title())
                .distinct()
                .toList();
        boolean none = entries.stream().map(each -> each.on(target)).allMatch(ScanTable::hasNoVersion);
        long open = entries.stream()
                .filter(each -> !each.on(target).blockers().isEmpty())
                .count();
        String version = none ? "none" : target.label(minimum.version());
        return new Cell(
                open == 0 ? Tone.AVAILABLE : Tone.CAUTION,
                version,
                files.isEmpty() ? List.of() : List.of(Prose.some(files, 1)),
                String.join(
                        ", ",
                        tally.stream()
                                .filter(each -> !each.matches(".* (clear|compiles?)"))
                                .toList()),
                (none
                                ? ""
                                : version
                                        + (files.isEmpty()
                                                ? ""
                                                : ", for " + Prose.some(features, 2) + " in "
                                                        + Prose.some(files, FILES_SHOWN))
                                        + "; ")
                        + String.join(", ", tally),
                null);
    }

    /** With how many entry points use each. The rarest come first, since they are what a project could do without. */
    public Fact features() {
        Map<Feature, Integer> counts = new LinkedHashMap<>();
        entries.forEach(each -> each.features().forEach(use -> counts.merge(use.feature(), 1, Integer::sum)));
        return new Fact(
                "Features used",
                ": ",
                counts.entrySet().stream()
                        .sorted(Map.Entry.comparingByValue())
                        .map(each -> new Words(
                                each.getKey().title() + " (" + each.getValue() + ")",
                                Words.Style.PLAIN,
                                new Link.Name(each.getKey().id()),
                                false))
                        .toList());
    }

    @Override
    public List<Format> formats() {
        return List.of(Format.TABLE, Format.CSV, Format.PNG, Format.MARKDOWN, Format.JSON, Format.SARIF);
    }

    @Override
    public void write(Format format, PictureStyle style, OutputStream out) throws IOException {
        switch (format) {
            case TABLE -> TerminalText.write(blocks(), out);
            case SARIF -> Json.line(Sarif.of(ScanFinding.in(this)), out);
            case JSON -> {
                for (Ported each : entries) {
                    Json.line(ScanJson.of(each, UnaryOperator.identity()), out);
                }
            }
            default -> asTable().write(format, style, out);
        }
    }

    private List<Block> blocks() {
        List<Block> blocks =
                new ArrayList<>(entries.size() <= ENTRIES_IN_TEXT ? List.of(asTable(), Line.BLANK) : List.of());
        List<String> findings =
                ScanFinding.lines(ScanFinding.in(this), floor.targets().isEmpty());
        findings.forEach(line -> blocks.add(Line.of(line)));
        blocks.addAll(findings.isEmpty() ? List.of() : List.of(Line.BLANK));
        blocks.add(Line.of(subtitle() + " · " + Guide.LABEL));
        targets.forEach(target -> blocks.add(minimum(target)));
        blocks.add(features());
        return blocks;
    }

    /** Whether something is blocked or fails that no baseline accepts. */
    public boolean hasFindings() {
        return entries.stream()
                .flatMap(each -> each.targets().values().stream())
                .anyMatch(porting -> porting.outcome().isFinding()
                        && !porting.blockers().stream().allMatch(Porting.Hindrance::accepted));
    }

    /** With a mark on each blocker that a baseline accepts. */
    public ScanAnswer accepting(Baseline baseline) {
        return new ScanAnswer(
                entries.stream()
                        .map(each -> each.changed((target, porting) ->
                                porting.accepting(blocker -> baseline.accepts(each.entry(), target, blocker))))
                        .toList(),
                targets,
                floor,
                modules);
    }

    public void saveAsBaseline(Path file) {
        Path folder = file.toAbsolutePath().normalize().resolveSibling("");
        AtomicFiles.write(file, out -> {
            for (Ported each : entries) {
                if (each.targets().values().stream()
                        .anyMatch(porting -> porting.outcome().isFinding())) {
                    Json.line(
                            ScanJson.of(
                                    each,
                                    path -> relative(
                                            folder,
                                            Path.of(path).toAbsolutePath().normalize())),
                            out);
                }
            }
        });
    }

    private static String relative(Path folder, Path file) {
        return (Objects.equals(folder.getRoot(), file.getRoot()) ? folder.relativize(file) : file)
                .toString()
                .replace(File.separatorChar, '/');
    }
}
