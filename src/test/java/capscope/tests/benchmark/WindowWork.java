package capscope.tests.benchmark;

import java.util.List;

/** The real window with software rendering, in processes of its own. */
final class WindowWork implements Workload {
    private record Launch(double nanos, double megabytes) {}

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
        ProcessBuilder window = processes.probe("LaunchProbe", setup.loading());
        processes.run(window);
        processes.awaitArchive("window");
        Launch own = launch(processes, window);
        Launch empty = launch(processes, processes.peer("EmptyWindow", List.of()));
        results.against("Launch to a usable window", own.nanos(), "empty JavaFX window", empty.nanos(), "1.6×");
        if (own.megabytes() > 0) {
            results.row(
                    "Resident after launch",
                    Math.round(own.megabytes()) + " MB",
                    "empty JavaFX window: " + Math.round(empty.megabytes()) + " MB",
                    Results.ratio(own.megabytes(), empty.megabytes()),
                    "250 MB");
        }
        ProcessBuilder driver = processes.probe("InteractionProbe", setup.loading());
        driver.environment().put("BENCHMARK_FRAMES", Integer.toString(setup.repeats(60)));
        for (String line : processes.run(driver)) {
            String[] fields = line.split("\t", -1);
            results.time(fields[0], Double.parseDouble(fields[1]), fields[2]);
        }
    }

    private static Launch launch(Processes processes, ProcessBuilder command) throws Exception {
        Samples times = new Samples();
        Samples memory = new Samples();
        for (int i = 0; i < processes.setup().repeats(3); i++) {
            // The wall clock is the only one that two processes are sure to share.
            long start = System.currentTimeMillis();
            List<String> lines = processes.run(command);
            times.add((Long.parseLong(lines.get(0)) - start) * 1e6);
            memory.add(Double.parseDouble(lines.get(1)) / 1024);
        }
        return new Launch(times.median(), memory.median());
    }
}
