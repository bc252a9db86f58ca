package capscope.app.answers.scan;

import capscope.app.answers.Version;
import capscope.data.guide.Guides;
import capscope.graph.guide.Feature;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Findings in SARIF 2.1.0, for code review. */
final class Sarif {
    private Sarif() {}

    static Object of(List<ScanFinding> findings) {
        List<?> rules = findings.stream()
                .map(Sarif::rule)
                .distinct()
                .map(id -> object("id", id, "shortDescription", text(describe(id))))
                .toList();
        Object driver = object("name", "CapScope", "version", Version.current(), "rules", rules);
        return object(
                "$schema",
                "https://json.schemastore.org/sarif-2.1.0.json",
                "version",
                "2.1.0",
                "runs",
                List.of(object(
                        "tool",
                        object("driver", driver),
                        "results",
                        findings.stream().map(Sarif::result).toList())));
    }

    private static String rule(ScanFinding finding) {
        return finding.blocker().subject().isEmpty()
                ? "unknown"
                : finding.blocker().subject();
    }

    private static String describe(String rule) {
        Feature feature = Guides.builtIn().find(rule);
        return feature != null
                ? feature.summary()
                : rule.equals("unknown") ? "The source could not be judged." : rule + " does not port to every target.";
    }

    private static Object result(ScanFinding finding) {
        Object place = object(
                "artifactLocation",
                object("uri", uri(Path.of(finding.place().file()))),
                "region",
                object("startLine", finding.place().line()));
        return object(
                "ruleId",
                rule(finding),
                "level",
                finding.weight().name().toLowerCase(Locale.ROOT),
                "message",
                text(finding.message()),
                "locations",
                List.of(object("physicalLocation", place)));
    }

    /** Relative to the working folder where it lies in that, as review tools want. */
    private static String uri(Path file) {
        return Path.of("")
                .toAbsolutePath()
                .toUri()
                .relativize(file.toAbsolutePath().normalize().toUri())
                .toASCIIString();
    }

    /** In a message, brackets would start a link, and braces a placeholder. */
    private static Object text(String text) {
        return object("text", text.replaceAll("[\\[\\]]", "\\\\$0").replaceAll("[{}]", "$0$0"));
    }

    private static Map<Object, Object> object(Object... keysAndValues) {
        Map<Object, Object> members = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            members.put(keysAndValues[i], keysAndValues[i + 1]);
        }
        return members;
    }
}
