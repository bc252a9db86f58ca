package capscope.tests.benchmark;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The real window with software rendering, in processes of its own. */
final class WindowWork implements Workload {
    private record Launch(ProcessBuilder command, Samples nanos, Samples megabytes) {
        Launch(ProcessBuilder command) {
            this(command, new Samples(), new Samples());
        }

        void sample(Processes processes) throws Exception {
            // The wall clock is the only one that two processes are sure to share.
            long start = System.currentTimeMillis();
            List<String> lines = processes.run(command);
            nanos.add((Long.parseLong(lines.get(0)) - start) * 1e6);
            megabytes.add(Double.parseDouble(lines.get(1)) / 1024);
        }
    }

    /** A line that {@link InteractionProbe} prints. */
    private record Measure(String work, double value, String goal) {}

    @Override
    public String name() {
        return "window";
    }

    @Override
    public void run(Setup setup, Results results) throws Exception {
        if (System.getProperty("os.name").equals("Linux") && System.getenv("DISPLAY") == null) {
            results.row("Window", "not run: no display and no `xvfb-run`", "", "", "");
            return;
        }
        Processes processes = new Processes(setup);
        Setup tenfold = setup.onTenfold();
        launches(processes, tenfold, results);
        Map<String, Double> usual = new HashMap<>();
        for (Measure measure : drive(setup, "all", setup.repeats(60))) {
            usual.put(measure.work(), measure.value());
            results.time(measure.work(), measure.value(), measure.goal());
        }
        for (Measure measure : drive(tenfold, "graph", setup.repeats(60))) {
            results.against(
                    measure.work() + ", ten times the input",
                    measure.value(),
                    "the usual input",
                    Objects.requireNonNull(usual.get(measure.work())),
                    "12×, " + measure.goal());
        }
        drive(setup, "table", setup.repeats(60))
                .forEach(measure -> results.time(measure.work(), measure.value(), measure.goal()));
        Path project =
                ScanWork.copies(ScanWork.shaders(setup), 300, setup.scratch().resolve("project"));
        drive(setup, "save " + project, setup.repeats(20))
                .forEach(measure -> results.time(measure.work(), measure.value(), measure.goal()));
        int actions = setup.repeats(setup.full() ? 3600 : 400);
        List<Measure> use = drive(setup, "use", actions);
        results.time("Processor time of an idle window, in 3 s", use.get(0).value(), "none");
        results.memory(
                "Heap after " + actions + " actions",
                use.get(2).value(),
                "after the warm-up",
                use.get(1).value(),
                "no growth");
    }

    private static void launches(Processes processes, Setup tenfold, Results results) throws Exception {
        Setup setup = processes.setup();
        Launch own = new Launch(processes.probe("LaunchProbe", setup.loading()));
        processes.run(own.command());
        processes.awaitArchive("window");
        Launch empty = new Launch(processes.peer("EmptyWindow", List.of()));
        Launch large = new Launch(processes.probe("LaunchProbe", tenfold.loading()));
        Launch builtIn = new Launch(processes.probe("LaunchProbe", List.of()));
        for (int i = 0; i < setup.repeats(5); i++) {
            for (Launch launch : List.of(own, empty, large, builtIn)) {
                launch.sample(processes);
            }
        }
        String work = "Launch to a usable window";
        String peer = "empty JavaFX window";
        results.against(work, own.nanos().median(), peer, empty.nanos().median(), "1.6×");
        results.against(
                work + ", built-in definitions",
                builtIn.nanos().median(),
                peer,
                empty.nanos().median(),
                "1.6×");
        results.tenfold(work, large.nanos().median(), own.nanos().median());
        Samples guide = new Samples();
        for (int i = 0; i < setup.repeats(5); i++) {
            guide.add(Double.parseDouble(
                    processes.run(processes.peer("GuideProbe", List.of())).get(0)));
        }
        results.against(
                "The guide's part of the launch",
                guide.median(),
                "the launch",
                builtIn.nanos().median(),
                "0.05×");
        double resident = own.megabytes().median();
        if (resident > 0) {
            results.memory(
                    "Resident after launch", resident, peer, empty.megabytes().median(), "250 MB");
            results.memory(
                    "Resident after launch, ten times the input",
                    large.megabytes().median(),
                    "the usual input",
                    resident,
                    "12×");
        }
    }

    private static List<Measure> drive(Setup input, String script, int frames) throws Exception {
        Processes processes = new Processes(input);
        ProcessBuilder driver = processes.probe("InteractionProbe", input.loading());
        driver.environment().put("BENCHMARK_SCRIPT", script);
        driver.environment().put("BENCHMARK_FRAMES", Integer.toString(frames));
        return processes.run(driver).stream()
                .map(line -> line.split("\t", -1))
                .map(fields -> new Measure(fields[0], Double.parseDouble(fields[1]), fields[2]))
                .toList();
    }
}
