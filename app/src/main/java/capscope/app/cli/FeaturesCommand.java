package capscope.app.cli;

import capscope.app.answers.features.FeatureTable;
import capscope.app.answers.matrix.Matrix;
import capscope.app.answers.reach.Asks;
import capscope.app.answers.reach.ReachColumn;
import capscope.app.document.Row;
import capscope.app.document.Table;
import capscope.data.devices.BuiltInFleet;
import capscope.data.guide.Guides;
import capscope.data.registry.Registries;
import capscope.graph.guide.FeatureSearch;
import capscope.graph.guide.Guide;
import capscope.graph.guide.Level;
import capscope.graph.guide.Timeline;
import capscope.graph.slang.requirements.Formula;
import capscope.graph.support.Scope;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "features",
        description = "Show the feature guide, or search it.",
        footer = {
            "  capscope features bindless",
            "  capscope features --target hlsl,metal -o features.csv",
            "  capscope features --slides -o features.png"
        })
final class FeaturesCommand extends SlangCommand {
    @Parameters(
            paramLabel = "QUERY",
            description = "A feature's name in any API, an abbreviation or an intrinsic. Default: all features.")
    List<String> query = new ArrayList<>();

    @Option(names = "--reach", description = "Add the share of GPU models that have each feature on Vulkan.")
    boolean reach;

    @Mixin
    ScopeOptions narrowing = new ScopeOptions();

    @Override
    int run(Terminal terminal) throws IOException {
        Guide guide = Guides.builtIn();
        Scope scope = guide.extend(narrowing.all(guide.extend(catalogue(terminal))));
        String words = String.join(" ", query);
        Level level = Level.typed(words);
        List<FeatureSearch.Match> matches = query.isEmpty() || level != null
                ? (level == null ? guide.features() : Timeline.added(guide, level))
                        .stream()
                                .map(feature -> new FeatureSearch.Match(feature, FeatureSearch.Closeness.EXACT))
                                .toList()
                : guide.search(words);
        Matrix matrix = new Matrix(scope, null);
        List<Row> rows = new ArrayList<>();
        for (FeatureSearch.Match match : matches) {
            Row row = matrix.row(Formula.of(scope.catalogue(), match.feature().id()));
            rows.add(row.under(
                    query.isEmpty()
                            ? match.feature().topic()
                            : level != null
                                    ? "New in " + level.label()
                                    : match.related() ? "Only related" : "Matches"));
        }
        Table table = FeatureTable.of(
                scope,
                matrix.table(rows, false),
                matches.stream()
                        .filter(FeatureSearch.Match::related)
                        .map(FeatureSearch.Match::feature)
                        .collect(Collectors.toSet()));
        emit(
                reach
                        ? new ReachColumn(
                                        new Asks(BuiltInFleet.of(Registries.builtIn()), scope),
                                        id -> Formula.of(scope.catalogue(), id),
                                        name -> null)
                                .addTo(table)
                        : table,
                terminal);
        if (matches.stream().allMatch(FeatureSearch.Match::related)) {
            terminal.note("The guide has no feature called '" + words + "'"
                    + (matches.isEmpty() ? "." : "; these are the nearest."));
        }
        return Terminal.SUCCESS;
    }
}
