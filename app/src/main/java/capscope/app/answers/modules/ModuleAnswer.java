package capscope.app.answers.modules;

import capscope.app.answers.devices.FitCell;
import capscope.app.document.Block;
import capscope.app.document.Document;
import capscope.app.document.Fact;
import capscope.app.document.Line;
import capscope.app.document.Section;
import capscope.app.document.Table;
import capscope.app.document.Tone;
import capscope.app.document.Words;
import capscope.graph.spirv.modules.ShaderModule;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.devices.DeviceSupport;
import capscope.graph.vulkan.devices.Fit;
import capscope.graph.vulkan.devices.ModuleFits;
import capscope.graph.vulkan.devices.Obstacle;
import capscope.graph.vulkan.rules.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What one module, or several together, declares and needs, and how each device fares with it. {@code parts} are those several. */
public record ModuleAnswer(String title, ShaderModule module, List<ShaderModule> parts, ModuleFits fits) {
    private static final int ENTRY_POINTS_SHOWN = 8;

    /** More modules than this get a table. */
    private static final int MOST_IN_FULL = 20;

    public ModuleAnswer(String title, ShaderModule module, ModuleFits fits) {
        this(title, module, List.of(), fits);
    }

    public static Document of(List<ShaderModule> modules, ModuleFits fits, boolean inFull) {
        Table table = ModuleTable.of(modules, fits);
        return new Document(table, () -> {
            List<Block> parts = new ArrayList<>(
                    inFull || modules.size() <= MOST_IN_FULL
                            ? modules.stream()
                                    .map(module -> new ModuleAnswer(module.file(), module, fits).section())
                                    .toList()
                            : List.of(table));
            if (modules.size() > 1) {
                parts.add(together(modules, fits).section());
            }
            return parts.stream()
                    .flatMap(part -> Stream.of(Line.BLANK, part))
                    .skip(1)
                    .toList();
        });
    }

    public static ModuleAnswer together(List<ShaderModule> modules, ModuleFits fits) {
        ShaderModule all = ShaderModule.together(modules);
        return new ModuleAnswer("All " + all.file() + " together", all, modules, fits);
    }

    private Section section() {
        return titled(Stream.concat(contents().stream(), verdicts().stream()).toList());
    }

    public Section titled(List<Block> body) {
        return Section.titled(title, ": ", Fit.versionName(module.version()), body);
    }

    public List<Block> contents() {
        List<String> entries = module.entryPoints().stream()
                .map(entry -> entry.name() + " (" + entry.model() + ")")
                .toList();
        int width =
                module.usage().keySet().stream().mapToInt(String::length).max().orElse(0);
        List<Line> declarations = new ArrayList<>();
        module.usage()
                .forEach((name, usage) -> declarations.add(Line.of(
                        Words.gap("  "),
                        Words.item(name),
                        Words.gap(" ".repeat(width - name.length() + 2)),
                        Words.muted(usage.word() + ": " + usage.reason()))));
        List<Block> blocks = new ArrayList<>(List.of(
                Fact.of(
                        "Entry points",
                        entries.isEmpty() ? entries : List.of(Prose.some(entries, ENTRY_POINTS_SHOWN)),
                        Words::plain),
                Section.group("Declarations", declarations)));
        module.undeclared().forEach(lack -> blocks.add(Line.of(Tone.CAUTION, "Needed but not declared: " + lack)));
        blocks.add(Fact.of(
                "Lowest for the contents",
                Stream.concat(Stream.of(Fit.versionName(module.lowest().version())), module.lowest().names().stream())
                        .toList(),
                Words::item));
        module.notes().forEach(note -> blocks.add(Line.of(Tone.CAUTION, "Note: " + note)));
        return blocks;
    }

    public List<Block> verdicts() {
        return fits.each(
                module.needs(),
                (device, fit) -> new Section(
                        Section.Kind.CARD,
                        new Line(
                                List.of(Words.of(
                                        Words.Style.STRONG,
                                        device.device().label() + ": "
                                                + fit.verdict().word() + runs(device, fit))),
                                Tone.of(fit.verdict())),
                        fit.obstacles().stream()
                                .map(each -> obstacle(device, each))
                                .toList()));
    }

    private String runs(DeviceSupport device, Fit together) {
        int place = fits.devices().indexOf(device);
        return parts.size() < 2 || together.verdict() == Verdict.YES
                ? ""
                : "; runs "
                        + parts.stream()
                                .filter(part -> fits.of(part.needs()).get(place).verdict() == Verdict.YES)
                                .count()
                        + " of " + parts.size() + " modules";
    }

    private static Section obstacle(DeviceSupport support, Obstacle obstacle) {
        String status = obstacle.verdict() == Verdict.UNKNOWN
                ? "unknown"
                : obstacle.ways().isEmpty()
                        ? FitCell.NOT_ALLOWED
                        : support.device().origin().denial();
        List<Line> lines =
                new ArrayList<>(obstacle.cause().isEmpty() ? List.of() : List.of(Line.of("for " + obstacle.cause())));
        for (int way = 0; way < obstacle.ways().size(); way++) {
            lines.add(Line.of(
                    Words.gap(way == 0 ? "" : "   "),
                    Words.plain((way == 0 ? "needs " : "or ") + obstacle.ways().get(way))));
        }
        return new Section(
                Section.Kind.NESTED,
                Line.of(
                        Words.item(obstacle.name()),
                        Words.plain(": " + status),
                        Words.muted(obstacle.vuid().isEmpty() ? "" : " (" + obstacle.vuid() + ")")),
                lines);
    }
}
