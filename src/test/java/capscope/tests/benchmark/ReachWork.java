package capscope.tests.benchmark;

import capscope.app.answers.reach.Asks;
import capscope.data.devices.BuiltInFleet;
import capscope.data.guide.Guides;
import capscope.data.registry.Registries;
import capscope.graph.guide.Feature;
import capscope.graph.slang.calculator.Calculator;
import capscope.graph.support.Scope;
import capscope.graph.vulkan.reach.Audience;
import capscope.graph.vulkan.reach.Fleet;
import capscope.graph.vulkan.reach.Reach;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Questions to the built-in counts, and the folder of reports in GPU_REPORTS against Python's parsing of it. */
final class ReachWork implements Workload {
    private static final String PARSE = """
            import json, pathlib, sys, time
            spent = 0
            for file in pathlib.Path(sys.argv[1]).rglob("*.json"):
                data = file.read_bytes()
                start = time.perf_counter_ns()
                json.loads(data)
                spent += time.perf_counter_ns() - start
            print(spent)
            """;

    @Override
    public String name() {
        return "reach";
    }

    @Override
    public void run(Setup setup, Results results) throws Exception {
        Fleet fleet = BuiltInFleet.of(Registries.builtIn());
        Asks asks = new Asks(fleet, Scope.allTargets(setup.catalogue()));
        Calculator calculator = new Calculator(setup.catalogue()).withGuide(Guides::builtIn);
        List<Feature> features = Guides.builtIn().features();
        Random random = new Random(13);
        List<Callable<?>> queries = new ArrayList<>();
        for (int i = 0; i < setup.repeats(1000); i++) {
            String line = random.ints(3, 0, features.size())
                    .mapToObj(place -> features.get(place).id())
                    .collect(Collectors.joining(" + "));
            queries.add(() -> {
                Reach reach = new Reach(fleet, Audience.ALL, asks.of(calculator.formula(line)));
                return List.of(reach.byPlatform(), reach.blockers());
            });
        }
        results.time(
                "Reach of three features over all models, with blockers, p95",
                Samples.each(queries).percentile(95),
                "1 ms");
        String reports = System.getenv("GPU_REPORTS");
        if (reports != null) {
            reports(setup, results, reports);
        }
    }

    private static void reports(Setup setup, Results results, String folder) throws Exception {
        Processes processes = new Processes(setup);
        processes.run(processes.capscope(List.of("--version")));
        processes.awaitArchive("commands");
        Samples ours = new Samples();
        Samples python = new Samples();
        List<Long> peaks = new ArrayList<>();
        // Python goes first, and its time leaves out the reading, so both find the files in memory.
        for (int i = 0; i < setup.repeats(3); i++) {
            python.add(Double.parseDouble(processes
                    .run(new ProcessBuilder("python3", "-c", PARSE, folder))
                    .get(0)));
            ours.time(() -> peaks.add(Processes.peakKilobytes(
                    processes.capscope(List.of("reach", "ray-queries", "half-floats", "--reports", folder)))));
        }
        try (Stream<Path> files = Files.walk(Path.of(folder))) {
            String work = "Reach among "
                    + files.filter(file -> file.toString().endsWith(".json")).count() + " reports";
            results.against(work, ours.median(), "Python's `json.loads` alone", python.median(), "0.5×");
            results.row(work + ", peak memory", Collections.max(peaks) / 1024 + " MB", "", "", "400 MB");
        }
    }
}
