package capscope.tests.benchmark;

import capscope.data.modules.TestModules;
import capscope.graph.spirv.grammar.SpirvVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A folder of modules against many devices, as a whole process. */
final class ModuleWork implements Workload {
    private static final int DEVICES = 20;
    private static final int VALIDATED = 30;
    private static final List<String> CAPABILITIES = List.of(
            "Int16",
            "Int64",
            "Float64",
            "Geometry",
            "Tessellation",
            "ImageQuery",
            "ClipDistance",
            "MinLod",
            "GroupNonUniformVote");
    private static final List<String> FEATURES = List.of(
            "shaderInt16",
            "shaderInt64",
            "shaderFloat64",
            "geometryShader",
            "tessellationShader",
            "shaderClipDistance",
            "shaderResourceMinLod");

    @Override
    public String name() {
        return "modules";
    }

    @Override
    public void run(Setup setup, Results results) throws Exception {
        Random random = new Random(4);
        int count = setup.repeats(10_000);
        Path folder = modules(setup.scratch().resolve("modules"), count, random);
        List<String> arguments = new ArrayList<>(List.of("module", folder.toString(), "--format", "json"));
        for (int i = 0; i < DEVICES; i++) {
            Map<String, Boolean> features = new LinkedHashMap<>();
            FEATURES.forEach(feature -> features.put(feature, random.nextInt(4) > 0));
            Path report = Files.writeString(
                    setup.scratch().resolve("device" + i + ".json"), TestModules.profile("GPU " + i, features));
            arguments.addAll(List.of("--device", report.toString()));
        }
        Processes processes = new Processes(setup);
        processes.awaitArchive("commands");
        Samples samples = new Samples();
        List<Long> peaks = new ArrayList<>();
        for (int i = 0; i < setup.repeats(3); i++) {
            samples.time(() -> peaks.add(Processes.peakKilobytes(processes.capscope(arguments))));
        }
        String work = count + " modules against " + DEVICES + " devices";
        results.against(
                work,
                samples.median(),
                "a `spirv-val` loop, from its time per file",
                count * validation(folder),
                "3 s, 0.1×");
        long peak = Collections.max(peaks);
        results.row(work + ", peak memory", peak == 0 ? "not measured here" : peak / 1024 + " MB", "", "", "500 MB");
        if (setup.full()) {
            arguments.set(
                    1,
                    modules(setup.scratch().resolve("tenfold-modules"), 10 * count, random)
                            .toString());
            long start = System.nanoTime();
            long tenfoldPeak = Processes.peakKilobytes(processes.capscope(arguments));
            results.tenfold(work, (double) (System.nanoTime() - start), samples.median());
            if (peak > 0) {
                results.memory(
                        work + ", peak memory, ten times the input",
                        tenfoldPeak / 1024.0,
                        "the usual input",
                        peak / 1024.0,
                        "12×");
            }
        }
    }

    private static Path modules(Path folder, int count, Random random) throws IOException {
        Files.createDirectories(folder);
        for (int i = 0; i < count; i++) {
            Files.write(folder.resolve(i + ".spv"), module(random));
        }
        return folder;
    }

    /** Valid, and about 6 kB. */
    private static byte[] module(Random random) {
        List<String> capabilities = new ArrayList<>(List.of("Shader"));
        CAPABILITIES.stream().filter(unused -> random.nextInt(4) == 0).forEach(capabilities::add);
        int length = 100 + random.nextInt(400);
        return new TestModules(SpirvVersion.of(1, 3 + random.nextInt(4)), capabilities, List.of())
                .op("OpTypeInt", 10, capabilities.contains("Int64") ? 64 : 32, 0)
                .op("OpConstantNull", 10, 11)
                .bytes(body -> {
                    for (int id = 12; id < 12 + length; id++) {
                        body.op(id % 2 == 0 ? "OpIAdd" : "OpIMul", 10, id, id - 1, 11);
                    }
                });
    }

    /** Nanoseconds for one file, or NaN without spirv-val. */
    private static double validation(Path folder) throws InterruptedException {
        long start = System.nanoTime();
        for (int i = 0; i < VALIDATED; i++) {
            try {
                if (new ProcessBuilder("spirv-val", folder.resolve(i + ".spv").toString())
                                .inheritIO()
                                .start()
                                .waitFor()
                        != 0) {
                    throw new IllegalStateException("spirv-val refuses the benchmark's module " + i);
                }
            } catch (IOException absent) {
                return Double.NaN;
            }
        }
        return (double) (System.nanoTime() - start) / VALIDATED;
    }
}
