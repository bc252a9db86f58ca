package capscope.tests.benchmark;

import capscope.data.capdef.Capdef;
import capscope.graph.definitions.Catalogue;
import java.util.List;

/** The definitions that a user gets without naming a file. */
final class BuiltInWork implements Workload {
    @Override
    public String name() {
        return "built-in";
    }

    @Override
    public void run(Setup setup, Results results) throws Exception {
        Catalogue builtIn = Capdef.builtIn();
        results.time(
                "Parse and expand, built-in definitions",
                Samples.warm(setup, () -> Capdef.parse(builtIn.label(), builtIn.source())),
                "3 ms");
        Processes processes = new Processes(setup);
        processes.awaitArchive("commands");
        List<Double> times = processes.alternating(
                setup.repeats(15),
                0,
                List.of(
                        processes.capscope(List.of("calc", "raytracing")),
                        processes.peer("EmptyCommand", List.of("calc"))));
        results.against(
                "`capscope calc raytracing`, built-in definitions",
                times.get(0),
                CommandWork.PEER,
                times.get(1),
                "1.5×");
    }
}
