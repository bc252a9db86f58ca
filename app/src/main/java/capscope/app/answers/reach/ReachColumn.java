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
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds to a matrix the share of GPU models that has each row, on the two largest platforms. Files get every platform. */
public final class ReachColumn {
    private static final Cell NO_SPIRV = Cell.of(Tone.MUTED, "no SPIR-V", "not available on SPIR-V");

    private final Asks asks;
    private final Function<String, @Nullable Split> verdictsOf;
    private final Map<String, Cell> known = new HashMap<>();
    private final Map<Cell, Map<Platform, Share>> shares = new IdentityHashMap<>();

    /** Both functions go by a row's subject. {@code named} is for the rows that have no formula. */
    public ReachColumn(Asks asks, Function<String, @Nullable Formula> formulaOf, Function<String, @Nullable Ask> named) {
        this.asks = asks;
        verdictsOf = subject -> {
            Formula formula = formulaOf.apply(subject);
            Ask other = formula == null ? named.apply(subject) : null;
            return formula == null ? (other == null ? asks.fleet().all(Verdict.UNKNOWN) : other.verdicts()) : asks.onVulkan(formula);
        };
    }

    public Table addTo(Table matrix) {
        Fleet fleet = asks.fleet();
        String wholes = Prose.and(Shares.onMainPlatforms(fleet, fleet.all(Verdict.YES)).entrySet().stream()
            .map(each -> Shares.number(each.getValue().models()) + " " + each.getKey().label()).toList());
        List<Caption.Key> legend = new ArrayList<>(List.of(Tone.PLAIN.key("bars: of " + wholes + " " + Shares.MODELS + " in " + fleet.census().label() + "; ? is unknown")));
        legend.addAll(matrix.caption().legend());
        Table shown = matrix.withCaption(matrix.caption().withLegend(legend)).plus(List.of(Column.card(Shares.MODELS)), row -> List.of(cell(row.subject())));
        // Cells are made here, on the caller's thread, and a file may be written on another.
        Map<String, Map<Platform, Share>> bySubject = new HashMap<>();
        matrix.rows().forEach(row -> bySubject.put(row.subject(), shares.getOrDefault(cell(row.subject()), Map.of())));
        return shown.withSheet(rows -> sheet(matrix.sheetOf(rows.stream().map(Row::withoutLast).toList()), bySubject));
    }

    private Table sheet(Table plain, Map<String, Map<Platform, Share>> bySubject) {
        Fleet fleet = asks.fleet();
        Map<Platform, Share> wholes = Shares.byPlatform(fleet, fleet.all(Verdict.YES));
        List<Column> columns = new ArrayList<>();
        wholes.forEach((platform, whole) -> Stream.of("yes", "unknown").forEach(verdict -> columns.add(Column.name(platform.label() + ": " + verdict + " of " + Shares.models(whole.models())))));
        Caption caption = plain.caption();
        return plain.withCaption(new Caption(caption.title(), caption.subtitle(), caption.source() + "; " + fleet.census().label(), caption.legend()))
            .plus(columns, row -> wholes.keySet().stream().map(bySubject.getOrDefault(row.subject(), Map.of())::get)
                .flatMap(share -> share == null ? Stream.of("", "") : Stream.of(share.yes(), share.unknown()).map(String::valueOf)).map(Cell::text).toList());
    }

    private Cell cell(String subject) {
        return known.computeIfAbsent(subject, unused -> {
            Split verdicts = verdictsOf.apply(subject);
            if (verdicts == null) {
                return NO_SPIRV;
            }
            Map<Platform, Share> all = Shares.byPlatform(asks.fleet(), verdicts);
            Map<Platform, Share> main = Shares.onMainPlatforms(asks.fleet(), verdicts);
            Cell cell = new Cell(Tone.PLAIN, String.valueOf(verdicts.yes().cardinality()), List.of(), "",
                all.entrySet().stream().map(each -> each.getKey().label() + " " + Shares.figure(each.getValue())).collect(Collectors.joining("; ", "", " (" + Shares.MODELS + ", " + asks.fleet().census().brief() + ")")),
                () -> all.entrySet().stream().map(each -> ReachJson.Count.of(each.getKey(), each.getValue())).toList(),
                main.entrySet().stream().map(each -> Shares.bar(each.getKey().label(), Shares.hedged(each.getValue()), each.getValue())).toList());
            shares.put(cell, all);
            return cell;
        });
    }
}
