package capscope.app.answers.reach;

import capscope.app.document.Cell;
import capscope.app.document.Column;
import capscope.app.document.Row;
import capscope.app.document.Table;
import capscope.app.document.Tone;
import capscope.app.drawing.Caption;
import capscope.graph.slang.requirements.Formula;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.reach.Ask;
import capscope.graph.vulkan.reach.Fleet;
import capscope.graph.vulkan.reach.Platform;
import capscope.graph.vulkan.reach.Share;
import capscope.graph.vulkan.reach.Split;
import capscope.graph.vulkan.rules.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds to a matrix the share of GPU models that has each row, on the two largest platforms. Files get every platform. */
public final class ReachColumn {
    private static final Judged NO_SPIRV =
            new Judged(Cell.of(Tone.MUTED, "no SPIR-V", "not available on SPIR-V"), Map.of());

    private final Asks asks;
    private final Function<String, @Nullable Split> verdictsOf;

    /** Rows are judged as the table is made, and a file may be written from them on another thread. */
    private final Map<String, Judged> known = new ConcurrentHashMap<>();

    private record Judged(Cell cell, Map<Platform, Share> shares) {}

    /** Both functions go by a row's subject. {@code named} is for the rows that have no formula. */
    public ReachColumn(
            Asks asks, Function<String, @Nullable Formula> formulaOf, Function<String, @Nullable Ask> named) {
        this.asks = asks;
        verdictsOf = subject -> {
            Formula formula = formulaOf.apply(subject);
            Ask other = formula == null ? named.apply(subject) : null;
            return formula == null
                    ? (other == null ? asks.fleet().all(Verdict.UNKNOWN) : other.verdicts())
                    : asks.onVulkan(formula);
        };
    }

    public Table addTo(Table matrix) {
        Fleet fleet = asks.fleet();
        String wholes = Prose.and(Shares.onMainPlatforms(fleet, fleet.all(Verdict.YES)).entrySet().stream()
                .map(each -> Shares.number(each.getValue().models()) + " "
                        + each.getKey().label())
                .toList());
        List<Caption.Key> legend = new ArrayList<>(List.of(Tone.PLAIN.key("bars: of " + wholes + " " + Shares.MODELS
                + " (" + fleet.census().brief() + "); a range runs up to the unknown ones")));
        legend.addAll(matrix.caption().legend());
        Table shown = matrix.withCaption(credited(matrix.caption()).withLegend(legend))
                .plus(List.of(Column.card("Vulkan " + Shares.MODELS)), row -> List.of(judge(row.subject()).cell));
        return shown.withSheet(
                rows -> sheet(matrix.sheetOf(rows.stream().map(Row::withoutLast).toList())));
    }

    private Table sheet(Table plain) {
        Fleet fleet = asks.fleet();
        Map<Platform, Share> wholes = Shares.byPlatform(fleet, fleet.all(Verdict.YES));
        List<Column> columns = new ArrayList<>();
        wholes.forEach((platform, whole) -> Stream.of("yes", "unknown")
                .forEach(verdict -> columns.add(
                        Column.name(platform.label() + ": " + verdict + " of " + Shares.models(whole.models())))));
        return plain.withCaption(credited(plain.caption()))
                .plus(
                        columns,
                        row -> wholes.keySet().stream()
                                .map(judge(row.subject()).shares::get)
                                .flatMap(share -> share == null
                                        ? Stream.of("", "")
                                        : Stream.of(share.yes(), share.unknown())
                                                .map(String::valueOf))
                                .map(Cell::text)
                                .toList());
    }

    private Caption credited(Caption caption) {
        return new Caption(
                caption.title(),
                caption.subtitle(),
                caption.source() + "; " + asks.fleet().census().label(),
                caption.legend());
    }

    private Judged judge(String subject) {
        return known.computeIfAbsent(subject, unused -> {
            Split verdicts = verdictsOf.apply(subject);
            if (verdicts == null) {
                return NO_SPIRV;
            }
            Map<Platform, Share> all = Shares.byPlatform(asks.fleet(), verdicts);
            Map<Platform, Share> main = Shares.onMainPlatforms(asks.fleet(), verdicts);
            Cell cell = new Cell(
                    Tone.PLAIN,
                    String.valueOf(verdicts.yes().cardinality()),
                    List.of(),
                    "",
                    all.entrySet().stream()
                            .map(each -> each.getKey().label() + " " + Shares.figure(each.getValue()))
                            .collect(Collectors.joining(
                                    "; ",
                                    "",
                                    " (" + Shares.MODELS + ", "
                                            + asks.fleet().census().brief() + ")")),
                    () -> all.entrySet().stream()
                            .map(each -> ReachJson.Count.of(each.getKey(), each.getValue()))
                            .toList(),
                    main.entrySet().stream()
                            .map(each ->
                                    Shares.bar(each.getKey().label(), Shares.hedged(each.getValue()), each.getValue()))
                            .toList());
            return new Judged(cell, all);
        });
    }
}
