package capscope.app.cli;

import capscope.app.report.slang.DiffTable;
import capscope.graph.diff.Change;
import capscope.graph.diff.Diff;
import capscope.graph.support.Scope;
import capscope.graph.text.InputException;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "diff",
        description = "Show what changed between two versions, losses first.",
        footer = "  capscope diff builtin v2026.16 --target spirv --losses")
final class DiffCommand extends BaseCommand {
    @Parameters(
            index = "0",
            paramLabel = "OLD",
            description = "A file, folder, FOLDER@REVISION, release tag or builtin.")
    String before = "";

    @Parameters(index = "1", paramLabel = "NEW", description = "The version to compare it with.")
    String after = "";

    @Option(names = "--losses", description = "Only changes that can break what worked.")
    boolean losses;

    @Override
    int run(Terminal terminal) throws IOException {
        if (capdef != null) {
            throw new InputException("diff takes its definitions from OLD and NEW, not from --capdef");
        }
        Diff diff = Diff.of(load(before, terminal), narrowed(Scope.allTargets(load(after, terminal))));
        emit(DiffTable.of(losses ? diff.keeping(Change::loss) : diff), terminal);
        return Terminal.SUCCESS;
    }
}
