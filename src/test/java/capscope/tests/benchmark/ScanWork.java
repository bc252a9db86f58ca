package capscope.tests.benchmark;

import capscope.data.io.Progress;
import capscope.data.io.TextFiles;
import capscope.data.open.FileKind;
import capscope.graph.scan.Dialect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Scans the shaders of the folder in SHADER_SOURCE, or else generated ones, as whole processes. */
final class ScanWork implements Workload {
    private static final int AGAINST_GLSLANG = 300;

    @Override
    public String name() {
        return "scan";
    }

    @Override
    public void run(Setup setup, Results results) throws Exception {
        Processes processes = new Processes(setup);
        processes.run(processes.capscope(List.of("--version")));
        processes.awaitArchive("commands");
        List<Path> all = shaders(setup);
        List<Path> glsl = Setup.spread(
                all.stream()
                        .filter(file -> Dialect.of(file.toString()) == Dialect.GLSL
                                && !file.toString().endsWith(".glsl"))
                        .toList(),
                setup.repeats(AGAINST_GLSLANG));
        ProcessBuilder scan = processes.capscope(
                Stream.concat(Stream.of("scan", "--format=json"), glsl.stream().map(Path::toString))
                        .toList());
        results.against(
                "Scan " + glsl.size() + " GLSL files for all targets",
                processes.alternating(setup.repeats(7), 2, List.of(scan)).get(0),
                "a `glslang` loop",
                glslang(glsl, setup.scratch().resolve("out.spv")),
                "0.02×");

        List<ProcessBuilder> sizes = new ArrayList<>();
        for (int count : List.of(setup.repeats(1000), setup.repeats(10_000))) {
            sizes.add(processes.capscope(List.of(
                    "scan",
                    "--format=json",
                    copies(all, count, setup.scratch().resolve("scan" + count)).toString())));
        }
        List<Double> times = processes.alternating(setup.repeats(3), 2, sizes);
        results.against(
                "Scan " + setup.repeats(10_000) + " files",
                times.get(1),
                setup.repeats(1000) + " files",
                times.get(0),
                "12×");
        results.row(
                "Scan " + setup.repeats(10_000) + " files, peak memory",
                Processes.peakKilobytes(sizes.get(1)) / 1024 + " MB",
                "",
                "",
                "400 MB");
    }

    /** Those that stand alone, so that a copy of each is whole. */
    static List<Path> shaders(Setup setup) throws IOException {
        String folder = System.getenv("SHADER_SOURCE");
        if (folder != null) {
            return FileKind.SHADER.filesIn(List.of(Path.of(folder)), Progress.NONE, bad -> {}).stream()
                    .filter(file -> !TextFiles.read(file, 32).matches("(?s).*(#include|\\bimport ).*"))
                    .toList();
        }
        Path made = Files.createDirectories(setup.scratch().resolve("generated"));
        List<Path> files = new ArrayList<>();
        for (int i = 0; i < AGAINST_GLSLANG; i++) {
            files.add(Files.writeString(
                    made.resolve(i + ".frag"),
                    "#version 450\nlayout(binding = 0) uniform sampler2D image;\nlayout(location = 0) out vec4 colour;\nvoid main() {\n"
                            + "    colour += textureLod(image, dFdx(colour.xy), 1.0);\n".repeat(10 + i % 60) + "}\n"));
        }
        return files;
    }

    static Path copies(List<Path> files, int count, Path folder) throws IOException {
        Files.createDirectories(folder);
        for (int i = 0; i < count; i++) {
            Path file = files.get((int) ((long) i * files.size() / Math.min(count, files.size()) % files.size()));
            Files.copy(file, folder.resolve(i + "-" + file.getFileName()));
        }
        return folder;
    }

    /** NaN without glslang. */
    private static double glslang(List<Path> files, Path output) throws InterruptedException {
        long start = System.nanoTime();
        for (Path file : files) {
            try {
                new ProcessBuilder(
                                "glslang", "-V", "--target-env", "vulkan1.3", file.toString(), "-o", output.toString())
                        .redirectErrorStream(true)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor();
            } catch (IOException absent) {
                return Double.NaN;
            }
        }
        return (double) (System.nanoTime() - start);
    }
}
