package capscope.data.logs;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.data.capdef.Capdef;
import capscope.data.guide.Guides;
import capscope.data.io.Progress;
import capscope.data.registry.Registries;
import capscope.graph.definitions.Catalogue;
import capscope.graph.explain.Explainer;
import capscope.graph.explain.Explanation;
import capscope.graph.slang.calculator.Calculator;
import capscope.graph.slang.functions.FunctionIndex;
import capscope.graph.slang.functions.FunctionScanner;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

public final class Logs {
    public static final String UNAVAILABLE =
            "entrypoint 'blur' uses features that are not available in 'vertex' stage for 'metal' compilation target.\nnote: see using of 'slope'\n";

    private Logs() {}

    public static String tooLow(String entry, String profile, String missing) {
        return "a.slang(1): error 41012: entry point '" + entry
                + "' uses capabilities that are not part of the specified profile '" + profile
                + "'. Missing capabilities are: '" + missing + "'\n";
    }

    public static List<Explanation> explain(String log, Catalogue catalogue, Map<String, String> sources) {
        Calculator calculator = new Calculator(catalogue, new FunctionIndex(FunctionScanner.scan(sources), catalogue))
                .withGuide(Guides::builtIn);
        try {
            return new Explainer(calculator, Registries::builtIn, (step, name) -> step + " " + name)
                    .explain(LogReader.read(new StringReader(log), Progress.NONE));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** Under the default settings. */
    public static List<Explanation> explain(String log) {
        return explain(log, Capdef.unchosen(), Map.of());
    }

    public static Explanation only(String log, Catalogue catalogue, Map<String, String> sources) {
        List<Explanation> all = explain(log, catalogue, sources);
        assertThat(all).as(log).singleElement().extracting(Explanation::count).isEqualTo(1);
        return all.get(0);
    }

    public static Explanation only(String log) {
        return only(log, Capdef.unchosen(), Map.of());
    }
}
