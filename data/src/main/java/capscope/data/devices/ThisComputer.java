package capscope.data.devices;

import capscope.data.io.FileErrors;
import capscope.data.io.TextFiles;
import capscope.graph.text.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;

/** Asks vulkaninfo about this computer. Its text covers every GPU, and unlike its JSON goes to no file of its own. */
final class ThisComputer {
    private static final int LIMIT_SECONDS = 30;

    private ThisComputer() {}

    static String report() {
        try {
            Path output = Files.createTempFile("capscope-vulkaninfo", ".txt");
            try {
                return run(output);
            } finally {
                output.toFile().delete();
            }
        } catch (IOException failure) {
            throw FileErrors.cannot("run", "vulkaninfo", failure);
        }
    }

    private static String run(Path output) throws IOException {
        Process process = start(output);
        try {
            process.getOutputStream().close();
            if (!process.waitFor(LIMIT_SECONDS, TimeUnit.SECONDS)) {
                throw new IOException("it did not finish within " + LIMIT_SECONDS + " seconds");
            }
            String text = TextFiles.read(output, DeviceReports.LIMIT_MEGABYTES);
            if (process.exitValue() != 0) {
                throw new IOException("it ended with code " + process.exitValue()
                        + text.lines()
                                .filter(line -> line.contains("ERROR"))
                                .findFirst()
                                .map(line -> ": " + line)
                                .orElse(""));
            }
            return text;
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            process.destroyForcibly();
        }
    }

    private static Process start(Path output) {
        ProcessBuilder builder = new ProcessBuilder("vulkaninfo")
                .directory(output.toAbsolutePath().resolveSibling("").toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().put("MESA_SHADER_CACHE_DISABLE", "true");
        try {
            return builder.start();
        } catch (IOException absent) {
            throw new InputException(
                    "cannot read this computer's devices: vulkaninfo is not on the PATH. It comes with the Vulkan SDK and with vulkan-tools",
                    absent);
        }
    }
}
