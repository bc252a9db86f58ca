package capscope.tests.benchmark;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A 50 MB log, as a whole process: one that is mostly noise, and one that is nothing but errors. */
final class LogWork implements Workload {
    private static final int SIZE = 50 << 20;

    @Override
    public String name() {
        return "logs";
    }

    @Override
    public void run(Setup setup, Results results) throws Exception {
        Processes processes = new Processes(setup);
        processes.awaitArchive("commands");
        for (int noiseLines : new int[] {50, 0}) {
            Path log = setup.scratch().resolve("build.log");
            write(log, noiseLines);
            results.time(
                    "explain a 50 MB log, " + (noiseLines == 0 ? "all errors" : "mostly noise"),
                    processes.median(setup.repeats(3), processes.capscope(List.of("explain", log.toString()))),
                    "2 s");
        }
    }

    private static void write(Path log, int noiseLines) throws IOException {
        try (Writer out = Files.newBufferedWriter(log)) {
            for (int i = 0, size = 0; size < SIZE; i++) {
                String block = ("[" + i + "/90000] Building shaders/pass" + i + ".slang\n").repeat(noiseLines)
                        + "pass.slang(" + i + "): error 41012: entry point 'pass" + i % 100
                        + "' uses capabilities that are not part of the specified profile 'sm_6_0'. Missing capabilities are: 'sm_6_"
                        + (1 + i % 5) + "'\n"
                        + "vkCreateShaderModule(): SPIR-V Capability Int8 was declared, but none of the requirements were met to use it.\n";
                out.write(block);
                size += block.length();
            }
        }
    }
}
