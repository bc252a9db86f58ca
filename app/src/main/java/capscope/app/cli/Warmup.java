package capscope.app.cli;

import capscope.data.capdef.Capdef;
import capscope.data.io.Folders;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Runs typical commands, so that the launcher can archive the classes that they load. */
public final class Warmup {
    /** Two spaces part the arguments. */
    private static final String COMMANDS = """
            calc  raytracing + compute  implies(sm_6_6, sm_6_5)  why(ser, _sm_6_3)  no_such_name  --capdef  FILE
            calc  --format  json  --stage  compute  --target  hlsl  ser
            module  FILE  --device  FILE
            list  wave
                        features  bindless
            features  --format  csv
            timeline
            reach  ray-queries + half-floats  Int64
            scan  SHADER
            scan  SHADER  --format  json
            show  ray-queries
            calc  ray-queries + compute
            lint
            diff  builtin  builtin
            spirv  RayQueryKHR
            device  vulkan-1.3
            device  vulkan-1.3  --format  json
            explain
            check  ser  --flags  -target spirv -profile spirv_1_4
            show  ser
            matrix  --profile  sm_6_5  --format  csv
            compare  sm_6_5  sm_6_6  --format  markdown
            graph  ser
            graph  ser  --map  --format  png  --scale  0.25
            use  FILE
            calc  raytracing
            --help""";

    private static final String SHADER = """
            #define TWICE(x) (x * 2)
            struct In { float2 uv : UV; };
            Texture2D image;
            #if TWICE(1) > 1
            [shader("fragment")] float4 main(In at) : SV_Target { clip(at.uv.x); return image.Sample(linear, at.uv); }
            #endif
            """;

    private Warmup() {}

    public static void runTypicalCommands() {
        try {
            // Finding the user's folders is typical, but the choice in them could start a download or git.
            Folders.settings();
            Path home = Files.createTempDirectory("capscope");
            System.setProperty(Folders.HOME_PROPERTY, home.toString());
            try {
                runWith(Files.writeString(
                                home.resolve("own.capdef"),
                                Capdef.builtIn().source().text())
                        .toString());
            } finally {
                org.apache.commons.io.file.PathUtils.deleteDirectory(home);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void runWith(String definitions) throws IOException {
        String shader = Files.writeString(Path.of(definitions).resolveSibling("own.slang"), SHADER)
                .toString();
        for (String command : COMMANDS.lines().toList()) {
            String[] words = Stream.of(command.split("  ", -1))
                    .map(word -> word.replace("FILE", definitions).replace("SHADER", shader))
                    .toArray(String[]::new);
            Cli.run(
                    words,
                    InputStream.nullInputStream(),
                    OutputStream.nullOutputStream(),
                    OutputStream.nullOutputStream());
        }
    }
}
