package capscope.app.report.slang;

import capscope.app.drawing.Caption;
import capscope.app.report.table.Cell;
import capscope.app.report.table.Column;
import capscope.app.report.table.Json;
import capscope.app.report.table.Row;
import capscope.app.report.table.Table;
import capscope.app.report.table.Tone;
import capscope.graph.lint.LintFinding;
import capscope.graph.text.Prose;
import java.util.List;

/** Lint's findings, worst first. */
public final class LintTable {
    private LintTable() {}

    public static Table of(String sourceLabel, List<LintFinding> findings) {
        List<LintFinding> sorted = findings.stream().sorted(LintFinding.ORDER).toList();
        return new Table(
                        new Caption(Prose.count(sorted.size(), "lint finding"), "", sourceLabel, List.of()),
                        List.of(
                                Column.name("Severity"),
                                Column.name("Rule"),
                                Column.name("Line"),
                                Column.name("Name"),
                                Column.prose("Message")),
                        sorted.stream().map(LintTable::row).toList())
                .withJson(Json.document(() -> sorted.stream()
                        .map(finding -> Json.object(
                                "rule",
                                finding.rule(),
                                "severity",
                                finding.severity().word(),
                                "name",
                                finding.name(),
                                "line",
                                finding.line(),
                                "message",
                                finding.message(),
                                "source",
                                sourceLabel))
                        .toList()));
    }

    private static Row row(LintFinding finding) {
        Tone tone = switch (finding.severity()) {
            case ERROR -> Tone.BAD;
            case WARNING -> Tone.CAUTION;
            case HINT -> Tone.MUTED;
        };
        String severity = finding.severity().word();
        return new Row(
                finding.name(),
                List.of(
                        Cell.of(tone, severity, severity),
                        Cell.text(finding.rule()),
                        Cell.text(String.valueOf(finding.line())),
                        Cell.text(finding.name()),
                        Cell.text(finding.message())));
    }
}
