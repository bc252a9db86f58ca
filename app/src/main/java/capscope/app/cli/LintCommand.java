package capscope.app.cli;

import capscope.app.report.slang.LintTable;
import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.DefinitionsException;
import capscope.graph.lint.Lint;
import capscope.graph.lint.LintFinding;
import capscope.graph.lint.Severity;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "lint",
        description = "Find mistakes in the definitions.",
        footer = "  capscope lint --capdef slang-capabilities.capdef")
final class LintCommand extends BaseCommand {
    @Option(names = "--strict", description = "Exit with 1 on warnings too.")
    boolean strict;

    @Override
    int run(Terminal terminal) throws IOException {
        String label;
        List<LintFinding> findings;
        try {
            Catalogue catalogue = scope(terminal).catalogue();
            label = catalogue.label();
            findings = Lint.check(catalogue, registry().grammar());
        } catch (DefinitionsException failure) {
            label = failure.source().name();
            findings = Lint.errors(failure);
        }
        emit(LintTable.of(label, findings), terminal);
        boolean failed = findings.stream()
                .map(LintFinding::severity)
                .anyMatch(severity -> severity == Severity.ERROR || (strict && severity == Severity.WARNING));
        return failed ? Terminal.FINDING : Terminal.SUCCESS;
    }
}
