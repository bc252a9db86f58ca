package capscope.tests.benchmark;

import capscope.data.capdef.Capdef;
import capscope.data.io.Progress;
import capscope.data.sources.SlangSource;
import capscope.graph.text.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Runs the groups and prints their table. Start it with {@code src/test/benchmark}. */
public final class Benchmark {
    /** A new feature adds its group here. */
    private static final List<Workload> GROUPS = List.of(
            new LibraryWork(),
            new LayoutWork(),
            new DiffWork(),
            new CommandWork(),
            new BuiltInWork(),
            new ModuleWork(),
            new ReachWork(),
            new ScanWork(),
            new FunctionWork(),
            new LogWork(),
            new WindowWork());

    private Benchmark() {}

    public static void main(String[] arguments) throws Exception {
        Path root = Path.of(System.getProperty("project.dir"));
        Path file = root.resolve("../shared/reference/slang/v2026.16.capdef").normalize();
        file = Files.exists(file) ? file : null;
        boolean quick = false;
        boolean full = false;
        String only = "";
        for (int i = 0; i < arguments.length; i++) {
            if (arguments[i].equals("--quick")) {
                quick = true;
            } else if (arguments[i].equals("--full")) {
                full = true;
            } else if (arguments[i].equals("--only") && i + 1 < arguments.length) {
                only = arguments[++i];
            } else if (arguments[i].startsWith("-")) {
                refuse("usage: src/test/benchmark [--quick] [--full] [--only TEXT] [FILE.capdef]");
            } else {
                file = Path.of(arguments[i]).toAbsolutePath();
            }
        }
        List<Workload> chosen = named(only);
        try {
            run(chosen, root, file, quick, full);
        } catch (InputException bad) {
            refuse(bad.getMessage());
        }
    }

    private static List<Workload> named(String text) {
        List<Workload> chosen =
                GROUPS.stream().filter(group -> group.name().contains(text)).toList();
        if (chosen.isEmpty()) {
            refuse("no such group; choose from "
                    + GROUPS.stream().map(Workload::name).toList());
        }
        return chosen;
    }

    private static void run(List<Workload> groups, Path root, Path file, boolean quick, boolean full) throws Exception {
        var catalogue = file == null
                ? Capdef.builtIn()
                : SlangSource.of(file.toString()).catalogue(Progress.NONE);
        Path scratch = Files.createTempDirectory("capscope-benchmark");
        try {
            Setup setup = new Setup(root, scratch, file, catalogue, Tenfold.of(catalogue), quick, full);
            System.out.printf(
                    "%s, Java %s, %d cores%s%n%n",
                    catalogue.label(),
                    System.getProperty("java.version"),
                    Runtime.getRuntime().availableProcessors(),
                    quick ? ", quick run" : "");
            Results results = Results.begin(System.out);
            for (Workload group : groups) {
                group.run(setup, results);
            }
        } finally {
            try (Stream<Path> files = Files.walk(scratch)) {
                for (Path each : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(each);
                }
            }
        }
    }

    private static void refuse(String message) {
        System.err.println("benchmark: " + message);
        System.exit(2);
    }
}
