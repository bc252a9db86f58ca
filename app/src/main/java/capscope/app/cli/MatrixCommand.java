package capscope.app.cli;

import capscope.app.answers.matrix.DeviceColumns;
import capscope.app.answers.matrix.KhronosRow;
import capscope.app.answers.matrix.Matrix;
import capscope.app.answers.reach.Asks;
import capscope.app.answers.reach.ReachColumn;
import capscope.app.document.Row;
import capscope.app.document.Table;
import capscope.data.devices.BuiltInFleet;
import capscope.data.devices.DeviceReports;
import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Group;
import capscope.graph.slang.calculator.Calculator;
import capscope.graph.slang.calculator.LineException;
import capscope.graph.slang.requirements.Formula;
import capscope.graph.support.Scope;
import capscope.graph.text.InputException;
import capscope.graph.vulkan.devices.DeviceSupport;
import capscope.graph.vulkan.reach.Ask;
import capscope.graph.vulkan.reach.Fleet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "matrix",
        description = "Show features or expressions against targets.",
        footer = {
            "  capscope matrix --profile sm_6_5 -o support.png",
            "  capscope matrix rayquery 'meshshading + subgroup_basic'",
            "  capscope matrix Int8 shaderInt64 --device this"
        })
final class MatrixCommand extends SlangCommand {
    @Parameters(
            paramLabel = "EXPR",
            description = "The rows: expressions, or names from SPIR-V or Vulkan. Default: all features.")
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

    @Option(names = "--reach", description = "Add the share of GPU models that have each row on Vulkan.")
    boolean reach;

    @Mixin
    SourceOption source = new SourceOption();

    private final Set<String> remarked = new HashSet<>();
    private final Map<String, KhronosRow> khronos = new HashMap<>();

    @Mixin
    ScopeOptions narrowing = new ScopeOptions();

    @Mixin
    SdkOption sdk = new SdkOption();

    @Override
    int run(Terminal terminal) throws IOException {
        Catalogue catalogue = source.catalogue(this, terminal);
        Calculator calculator = source.calculator(this, catalogue, terminal);
        Scope scope = narrowing
                .withGuide(expressions.stream().anyMatch(calculator::usesGuide))
                .usual(catalogue);
        if (byStage && expressions.size() != 1) {
            throw new InputException("--by-stage takes exactly one expression");
        }
        Matrix matrix = new Matrix(scope, profile == null ? null : calculator.formula(profile));
        if (byStage) {
            for (Formula formula : formulas(calculator, expressions, terminal)) {
                remark(calculator, formula, terminal);
                emit(matrix.stageGrid(formula), terminal);
                advise(scope, List.of(formula), terminal);
            }
            return Terminal.SUCCESS;
        }
        List<Formula> asked =
                Formula.of(catalogue, expressions.isEmpty() ? catalogue.groups().members(Group.FEATURE) : List.of());
        List<Row> rows = new ArrayList<>(asked.stream().map(matrix::row).toList());
        for (String expression : expressions) {
            try {
                Formula formula = calculator.formula(expression);
                remark(calculator, formula, terminal);
                asked.add(formula);
                rows.add(matrix.row(formula));
            } catch (LineException bad) {
                rows.addAll(khronosRows(expression, bad, scope, terminal));
            }
        }
        if (!rows.isEmpty() || expressions.isEmpty()) {
            Table table = withDevices(matrix.table(rows, differences), calculator, scope, terminal);
            emit(reach ? withReach(table, calculator, scope) : table, terminal);
        }
        advise(scope, asked, terminal);
        return Terminal.SUCCESS;
    }

    private void remark(Calculator calculator, Formula row, Terminal terminal) {
        calculator
                .functionsIn(row.text())
                .forEach(function -> SourceOption.remark(calculator, function, remarked, terminal));
    }

    /** For what Slang refused. Its error stands unless SPIR-V or Vulkan has the name. */
    private List<Row> khronosRows(String name, LineException refusal, Scope scope, Terminal terminal) {
        try {
            List<KhronosRow> found = KhronosRow.named(name.strip(), sdk.items.get(), scope);
            if (found.isEmpty()) {
                terminal.error(describe(name, refusal));
            }
            found.forEach(each -> khronos.put(each.row().subject(), each));
            return found.stream().map(KhronosRow::row).toList();
        } catch (InputException ambiguous) {
            terminal.error(ambiguous);
            return List.of();
        }
    }

    private Table withReach(Table matrix, Calculator calculator, Scope scope) {
        Fleet fleet = BuiltInFleet.of(sdk.registry.get());
        return new ReachColumn(
                        new Asks(fleet, scope),
                        subject -> khronos.containsKey(subject) ? null : calculator.formula(subject),
                        name -> Ask.named(fleet, sdk.items.get(), name))
                .addTo(matrix);
    }

    private Table withDevices(Table matrix, Calculator calculator, Scope scope, Terminal terminal) {
        if (reports.isEmpty()) {
            return matrix;
        }
        List<DeviceSupport> devices = DeviceReports.supports(reports, sdk.registry.get(), terminal::error);
        return new DeviceColumns(scope, sdk.registry.get(), devices).addTo(matrix, calculator::formula, khronos);
    }
}
