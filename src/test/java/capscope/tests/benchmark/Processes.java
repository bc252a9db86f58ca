package capscope.tests.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Starts CapScope and its peers. */
record Processes(Setup setup) {
    ProcessBuilder capscope(List<String> arguments) {
        List<String> command =
                new ArrayList<>(List.of(setup.root().resolve("capscope").toString()));
        command.addAll(arguments);
        return new ProcessBuilder(command);
    }

    /** The launcher, with another main class put before its own, which thereby becomes the first argument. */
    ProcessBuilder probe(String main, List<String> arguments) throws IOException {
        Path file = Files.createTempFile(setup.scratch(), "java", ".options");
        List<String> options = new ArrayList<>(List.of("-cp", '"' + System.getProperty("java.class.path") + '"'));
        if (arguments.isEmpty() || arguments.get(0).equals("--capdef")) {
            options.addAll(List.of("-Dprism.order=sw", "--add-exports=javafx.graphics/com.sun.javafx.tk=ALL-UNNAMED"));
        }
        Files.write(file, options);
        ProcessBuilder launcher = capscope(arguments);
        launcher.environment()
                .merge("CAPSCOPE_OPTS", "@" + file + " " + qualified(main), (own, added) -> own + " " + added);
        return launcher;
    }

    /** Plain Java, with the flags that the launcher picks for these arguments. */
    ProcessBuilder peer(String main, List<String> arguments) throws Exception {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(run(probe("JvmFlags", arguments)));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), qualified(main)));
        return new ProcessBuilder(command);
    }

    /** The launcher makes its class archives in the background, and timing must not overlap with that. */
    void awaitArchive(String mode) throws Exception {
        Path archives = setup.root().resolve("app/target/launcher/archives");
        for (int tries = 0; tries < 150; tries++) {
            try (Stream<Path> files = Files.walk(archives)) {
                if (files.anyMatch(file -> file.endsWith(mode + ".jsa"))) {
                    return;
                }
            }
            Thread.sleep(200);
        }
        System.err.println("benchmark: no class archive for " + mode + "; starts will be slower than usual");
    }

    double median(int runs, ProcessBuilder command) throws Exception {
        return alternating(runs, 0, List.of(command)).get(0);
    }

    /** The median time of each command. They take turns, so that a change in the machine's load falls on all alike. */
    List<Double> alternating(int runs, int highestExitCode, List<ProcessBuilder> commands) throws Exception {
        List<Samples> samples = commands.stream().map(unused -> new Samples()).toList();
        for (int run = 0; run < runs; run++) {
            for (int i = 0; i < commands.size(); i++) {
                ProcessBuilder command = commands.get(i).redirectOutput(ProcessBuilder.Redirect.DISCARD);
                samples.get(i).time(() -> finish(command, highestExitCode));
            }
        }
        return samples.stream().map(Samples::median).toList();
    }

    /** The lines of standard output. */
    List<String> run(ProcessBuilder command) throws Exception {
        Path out = setup.scratch().resolve("out.txt");
        finish(command.redirectOutput(out.toFile()), 0);
        return Files.readAllLines(out);
    }

    private Process finish(ProcessBuilder command, int highestExitCode) throws Exception {
        Path errors = setup.scratch().resolve("errors.txt");
        Process process = command.redirectError(errors.toFile()).start();
        if (!process.waitFor(setup.full() ? 15 : 2, TimeUnit.MINUTES) || process.exitValue() > highestExitCode) {
            process.destroyForcibly();
            throw new IOException(command.command() + " failed:\n" + Files.readString(errors));
        }
        return process;
    }

    /** Runs the command to its end. The peak is 0 on a system without Linux's /proc. */
    static long peakKilobytes(ProcessBuilder command) throws IOException, InterruptedException {
        Process process = command.redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        long peak = 0;
        while (!process.waitFor(20, TimeUnit.MILLISECONDS)) {
            peak = Math.max(peak, peakSoFar(process));
        }
        if (process.exitValue() > 1) {
            throw new IOException(command.command() + " exited with " + process.exitValue());
        }
        return peak;
    }

    private static long peakSoFar(Process process) {
        try {
            return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                    .filter(line -> line.startsWith("VmHWM:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException ended) {
            return 0;
        }
    }

    /** By name, since this process has no JavaFX to load the window's probes with. */
    private static String qualified(String main) {
        return Processes.class.getPackageName() + "." + main;
    }
}
