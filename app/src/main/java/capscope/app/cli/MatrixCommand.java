package capscope.app.cli;

import capscope.app.report.slang.Matrix;
import capscope.graph.calculator.Calculator;
import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Group;
import capscope.graph.support.Formula;
import capscope.graph.support.Scope;
import capscope.graph.text.InputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "matrix",
        description = "Show features or expressions against targets.",
        footer = {
            "  capscope matrix --profile sm_6_5 -o support.png",
            "  capscope matrix rayquery 'meshshading + subgroup_basic'"
        })
final class MatrixCommand extends BaseCommand {
    @Parameters(paramLabel = "EXPR", description = "The rows. Default: all features.")
    List<String> expressions = new ArrayList<>();

    @Option(names = "--profile", paramLabel = "P", description = "Say what this profile or expression covers.")
    @Nullable
    String profile;

    @Option(names = "--differences", description = "Only rows whose verdict differs between targets.")
    boolean differences;

    @Option(names = "--by-stage", description = "Show one expression as stages against targets.")
    boolean byStage;

    @Override
    int run(Terminal terminal) throws IOException {
        Scope scope = tableScope(terminal);
        Catalogue catalogue = scope.catalogue();
        Calculator calculator = new Calculator(catalogue);
        if (byStage && expressions.size() != 1) {
            throw new InputException("--by-stage takes exactly one expression");
        }
        Matrix matrix = new Matrix(scope, profile == null ? null : calculator.formula(profile));
        List<Formula> rows = expressions.isEmpty()
                ? Formula.of(catalogue, catalogue.groups().members(Group.FEATURE))
                : formulas(calculator, expressions, terminal);
        if (!rows.isEmpty() || expressions.isEmpty()) {
            emit(
                    byStage
                            ? matrix.stageGrid(rows.get(0))
                            : matrix.table(rows.stream().map(matrix::row).toList(), differences),
                    terminal);
        }
        return Terminal.SUCCESS;
    }
}
