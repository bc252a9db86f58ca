package capscope.app.report.slang;

import capscope.app.report.table.Cell;
import capscope.app.report.table.Column;
import capscope.app.report.table.Json;
import capscope.app.report.table.Row;
import capscope.app.report.table.Table;
import capscope.data.capdef.Descriptions;
import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Definition;
import capscope.graph.support.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The browser as a table. */
public final class NameTable {
    private NameTable() {}

    public static Table of(Scope scope, List<Definition> definitions) {
        Catalogue catalogue = scope.catalogue();
        List<Row> rows = new ArrayList<>();
        for (Definition definition : definitions) {
            List<Integer> targets = scope.targets().stream()
                    .filter(target -> scope.allows(catalogue.set(definition), target))
                    .toList();
            rows.add(new Row(
                    definition.name(),
                    List.of(
                            Cell.text(definition.name()),
                            Cell.text(catalogue.groups().of(definition).noun()),
                            Cell.labelled(
                                    String.join(
                                            " ",
                                            targets.stream().map(scope::label).toList()),
                                    String.join(
                                            " ",
                                            targets.stream()
                                                    .map(scope::targetName)
                                                    .toList())),
                            Cell.text(Descriptions.of(definition)))));
        }
        return new Table(
                        Captions.of(scope, "Names"),
                        List.of(
                                Column.name("Name"),
                                Column.name("Group"),
                                Column.name("Targets"),
                                Column.prose("Description")),
                        rows)
                .withJson(Json.document(() -> definitions.stream()
                        .map(definition -> json(catalogue, definition))
                        .toList()));
    }

    public static Map<String, @Nullable Object> json(Catalogue catalogue, Definition definition) {
        return Json.object(
                "name",
                definition.name(),
                "kind",
                definition.kind().keyword(),
                "alternatives",
                definition.alternatives().stream()
                        .map(catalogue.space()::atomNames)
                        .toList(),
                "group",
                catalogue.groups().of(definition).noun(),
                "description",
                Descriptions.of(definition),
                "line",
                catalogue.line(definition),
                "source",
                catalogue.label());
    }
}
