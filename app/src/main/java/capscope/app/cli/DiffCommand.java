package capscope.app.cli;

import capscope.app.answers.diff.DiffTable;
import capscope.app.answers.diff.ImpactTable;
import capscope.data.io.Progress;
import capscope.data.sources.SlangSource;
import capscope.data.sources.SourceIndex;
import capscope.graph.scan.ShaderEntry;
import capscope.graph.slang.diff.Change;
import capscope.graph.slang.diff.Diff;
import capscope.graph.slang.functions.FunctionIndex;
import capscope.graph.support.Scope;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "diff",
        description = "Show what changed between two versions, losses first.",
        footer = "  capscope diff builtin v2026.16 --target spirv --losses")
final class DiffCommand extends AnswerCommand {
    @Parameters(
            index = "0",
            paramLabel = "OLD",
            description = "A file, folder, FOLDER@REVISION, release tag or builtin.")
    String before = "";

    @Parameters(index = "1", paramLabel = "NEW", description = "The version to compare it with.")
    String after = "";

    @Option(names = "--losses", description = "Only changes that can break what worked.")
    boolean losses;

    @Option(
            names = "--source",
            paramLabel = "PATH",
            description = "Only what touches the shaders in this file or folder. May be repeated.")
    List<String> sources = new ArrayList<>();

    @Mixin
    ProjectOptions options = new ProjectOptions();

    @Mixin
    ScopeOptions narrowing = new ScopeOptions();

    @Override
    int run(Terminal terminal) throws IOException {
        Diff diff = Diff.of(SlangCommand.load(before, terminal), narrowing.all(SlangCommand.load(after, terminal)));
        if (sources.isEmpty()) {
            emit(DiffTable.of(losses ? diff.keeping(Change::loss) : diff, ""), terminal);
            return Terminal.SUCCESS;
        }
        List<ShaderEntry> entries = ProjectOptions.scan(options.project(sources), terminal);
        if (!entries.isEmpty()) {
            emit(
                    ImpactTable.of(
                            diff,
                            entries,
                            core(before, diff.before(), terminal),
                            core(after, diff.after(), terminal),
                            losses),
                    terminal);
        }
        return Terminal.SUCCESS;
    }

    private static FunctionIndex core(String source, Scope scope, Terminal terminal) {
        Map<String, String> module = SlangSource.of(source).coreModule(Progress.NONE);
        if (module.isEmpty()) {
            terminal.note(source
                    + " has no core module, so functions are not compared; give a checkout or a release tag for that.");
        }
        return new FunctionIndex(SourceIndex.of(module, List.of(), Progress.NONE, terminal::error), scope.catalogue());
    }
}
