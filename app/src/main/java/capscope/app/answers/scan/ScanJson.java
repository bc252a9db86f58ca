package capscope.app.answers.scan;

import capscope.graph.scan.Ported;
import capscope.graph.scan.Porting;
import capscope.graph.scan.ShaderEntry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** An entry point's line of JSON. */
record ScanJson(
        String file,
        String entryPoint,
        String stage,
        int line,
        List<UseJson> features,
        Map<String, PortingJson> targets) {
    record UseJson(String id, String file, int line) {}

    record PortingJson(
            String verdict,
            @Nullable String version,
            List<HindranceJson> blockers,
            List<String> needs,
            List<HindranceJson> remarks) {}

    record HindranceJson(
            String feature,
            String file,
            int line,
            String message,
            List<String> calls,
            @Nullable String instead,
            Optional<Boolean> accepted) {}

    static ScanJson of(Ported ported, UnaryOperator<String> path) {
        Function<List<Porting.Hindrance>, List<HindranceJson>> json = all -> all.stream()
                .map(each -> new HindranceJson(
                        each.subject(),
                        path.apply(each.site().place().file()),
                        each.site().place().line(),
                        each.message(),
                        each.site().calls(),
                        each.instead().isEmpty() ? null : each.instead(),
                        each.accepted() ? Optional.of(true) : Optional.empty()))
                .toList();
        Map<String, PortingJson> targets = new LinkedHashMap<>();
        ported.targets()
                .forEach((target, porting) -> targets.put(
                        target.key(),
                        new PortingJson(
                                porting.outcome().word(),
                                porting.version().isEmpty() ? null : porting.version(),
                                json.apply(porting.blockers()),
                                porting.needs(),
                                json.apply(porting.remarks()))));
        ShaderEntry entry = ported.entry();
        return new ScanJson(
                path.apply(entry.file()),
                entry.name(),
                entry.stage(),
                entry.line(),
                ported.features().stream()
                        .map(use -> new UseJson(
                                use.feature().id(),
                                path.apply(use.site().place().file()),
                                use.site().place().line()))
                        .toList(),
                targets);
    }
}
