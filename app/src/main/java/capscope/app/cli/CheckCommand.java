package capscope.app.cli;

import capscope.app.report.Format;
import capscope.app.report.slang.AnswerTable;
import capscope.app.report.slang.CheckFindings;
import capscope.app.report.slang.Findings;
import capscope.app.report.table.Json;
import capscope.graph.calculator.Answer;
import capscope.graph.calculator.Calculator;
import capscope.graph.slangc.Check;
import capscope.graph.support.Formula;
import capscope.graph.support.Scope;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Say what slangc would make of a requirement under a command line.",
        footer = "  capscope check rayquery --flags '-target spirv -profile spirv_1_4 -stage compute'")
final class CheckCommand extends BaseCommand {
    @Parameters(paramLabel = "EXPR", description = "What the entry point requires.")
    String expression = "";

    @Option(
            names = "--flags",
            required = true,
            paramLabel = "FLAGS",
            description = "The slangc command line, whole or in part.")
    String flags = "";

    @Override
    int run(Terminal terminal) throws IOException {
        Scope scope = scope(terminal);
        List<Formula> requirement = formulas(new Calculator(scope.catalogue()), List.of(expression), terminal);
        if (requirement.isEmpty()) {
            return Terminal.BAD_INPUT;
        }
        String line = flags
                + (stage == null ? "" : " -stage " + stage)
                + targets.stream().map(target -> " -target " + target).collect(Collectors.joining());
        Answer.Checked checked = Answer.Checked.of(scope.catalogue(), requirement.get(0), line);
        if (prints(Format.TABLE)) {
            terminal.print(AnswerTable.text(scope, Findings.of(scope, checked)));
        } else {
            AnswerTable.Outcome outcome =
                    AnswerTable.Outcome.of("check(" + expression + ", \"" + line + "\")", checked);
            // The verdict stands at the top as well as under "value", where `calc` has it.
            Map<String, @Nullable Object> json = new LinkedHashMap<>(CheckFindings.json(scope, checked));
            json.putAll(AnswerTable.json(scope, outcome));
            emit(AnswerTable.of(scope, List.of(outcome)).withJson(Json.document(() -> json)), terminal);
        }
        return Check.worst(checked.checks()) == Check.Verdict.OK ? Terminal.SUCCESS : Terminal.FINDING;
    }
}
