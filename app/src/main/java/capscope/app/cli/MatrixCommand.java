package capscope.app.cli;

import capscope.app.report.enabling.DeviceColumns;
import capscope.app.report.slang.Matrix;
import capscope.app.report.table.Table;
import capscope.data.devices.DeviceReports;
import capscope.graph.calculator.Calculator;
import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Group;
import capscope.graph.support.Formula;
import capscope.graph.support.Scope;
import capscope.graph.text.InputException;
import capscope.graph.vulkan.DeviceSupport;
import capscope.graph.vulkan.Registry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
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

    @Option(names = "--device", paramLabel = "FILE", description = "Add a column for each device in this report.")
    List<String> reports = new ArrayList<>();

    @picocli.CommandLine.Mixin
    SourceOption source = new SourceOption();

    @Override
    int run(Terminal terminal) throws IOException {
        Scope scope = narrowed(Scope.defaultTargets(source.catalogue(this, terminal)));
        Catalogue catalogue = scope.catalogue();
        Calculator calculator = source.calculator(this, catalogue, terminal);
        if (byStage && expressions.size() != 1) {
            throw new InputException("--by-stage takes exactly one expression");
        }
        Matrix matrix = new Matrix(scope, profile == null ? null : calculator.formula(profile));
        List<Formula> rows = expressions.isEmpty()
                ? Formula.of(catalogue, catalogue.groups().members(Group.FEATURE))
                : formulas(calculator, expressions, terminal);
        Set<String> said = new HashSet<>();
        for (Formula row : expressions.isEmpty() ? List.<Formula>of() : rows) {
            calculator
                    .functionsIn(row.text())
                    .forEach(function -> SourceOption.remark(calculator, function, said, terminal));
        }
        if (!rows.isEmpty() || expressions.isEmpty()) {
            emit(
                    byStage
                            ? matrix.stageGrid(rows.get(0))
                            : withDevices(
                                    matrix.table(rows.stream().map(matrix::row).toList(), differences),
                                    calculator,
                                    scope,
                                    terminal),
                    terminal);
        }
        return Terminal.SUCCESS;
    }

    private Table withDevices(Table matrix, Calculator calculator, Scope scope, Terminal terminal) {
        if (reports.isEmpty()) {
            return matrix;
        }
        Registry registry = registry();
        List<DeviceSupport> devices =
                DeviceReports.supports(reports, registry, bad -> terminal.error(bad.getMessage()));
        return new DeviceColumns(scope, registry, devices).addTo(matrix, calculator::formula);
    }
}
