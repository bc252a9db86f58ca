package capscope.app.answers.diff;

import capscope.app.answers.scan.EntryDetails;
import capscope.app.document.Cell;
import capscope.app.document.Column;
import capscope.app.document.Json;
import capscope.app.document.Row;
import capscope.app.document.Table;
import capscope.app.document.Tone;
import capscope.app.drawing.Caption;
import capscope.graph.definitions.Labels;
import capscope.graph.scan.Place;
import capscope.graph.scan.ShaderEntry;
import capscope.graph.scan.UpgradeImpact;
import capscope.graph.slang.diff.Diff;
import capscope.graph.slang.functions.FunctionIndex;
import capscope.graph.text.Prose;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The changes between two versions that touch some shaders, by cause, with the causes of losses first. */
public final class ImpactTable {
    private static final int USES_SHOWN = 3;

    record ImpactJson(String cause, String name, String target, boolean loss, String details, List<Place> uses) {}

    record WholeJson(@Json.Key("") DiffJson diff, List<ImpactJson> impacts) {}

    private ImpactTable() {}

    public static Table of(
            Diff whole, List<ShaderEntry> entries, FunctionIndex before, FunctionIndex after, boolean lossesOnly) {
        Map<String, List<Place>> used = UpgradeImpact.namesUsed(entries);
        Diff diff = whole.keeping(change -> used.containsKey(change.name()) && (change.loss() || !lossesOnly));
        List<UpgradeImpact> impacts = new ArrayList<>(
                before.isEmpty() || after.isEmpty()
                        ? List.of()
                        : UpgradeImpact.ofFunctions(entries, whole, before, after));
        impacts.removeIf(impact -> lossesOnly && !impact.loss());
        diff.changes()
                .forEach(change -> impacts.add(new UpgradeImpact(
                        change.name(),
                        change.name(),
                        change.target(),
                        change.loss(),
                        change.kind().words() + ": "
                                + DiffTable.details(diff, change).headline(),
                        used.getOrDefault(change.name(), List.of()))));
        Set<String> losing = impacts.stream()
                .filter(UpgradeImpact::loss)
                .map(UpgradeImpact::cause)
                .collect(Collectors.toSet());
        impacts.sort(Comparator.comparing((UpgradeImpact impact) -> !losing.contains(impact.cause()))
                .thenComparing(UpgradeImpact::cause)
                .thenComparing(impact -> !impact.loss()));
        Caption caption = DiffTable.of(
                        diff,
                        "what " + Prose.count(entries.size(), "entry point") + (entries.size() == 1 ? " uses" : " use"))
                .caption();
        return new Table(
                        caption,
                        List.of(
                                Column.name("Change"),
                                Column.name("Name"),
                                Column.name("Target"),
                                Column.prose("Details"),
                                Column.prose("Used at")),
                        impacts.stream().map(ImpactTable::row).toList())
                .withJson(() -> Stream.of(new WholeJson(
                        DiffJson.of(diff),
                        impacts.stream()
                                .map(each -> new ImpactJson(
                                        each.cause(),
                                        each.subject(),
                                        each.target(),
                                        each.loss(),
                                        each.details(),
                                        each.uses().stream().distinct().toList()))
                                .toList())));
    }

    private static Row row(UpgradeImpact impact) {
        List<Place> uses = impact.uses().stream().distinct().toList();
        String word = impact.loss() ? "loss" : "gain";
        return new Row(
                        impact.subject(),
                        List.of(
                                Cell.of(impact.loss() ? Tone.LOSS : Tone.GAIN, word, word + " from " + impact.cause()),
                                Cell.text(impact.subject()),
                                impact.target().isEmpty()
                                        ? Cell.BLANK
                                        : Cell.labelled(Labels.target(impact.target()), impact.target()),
                                Cell.text(impact.details()),
                                Cell.labelled(
                                        Prose.some(
                                                uses.stream()
                                                        .map(EntryDetails::brief)
                                                        .toList(),
                                                USES_SHOWN),
                                        uses.stream().map(Place::toString).collect(Collectors.joining(", ")))))
                .under(impact.cause());
    }
}
