package capscope.tests;

import capscope.data.io.TextFiles;
import capscope.data.modules.TestModules;
import capscope.graph.spirv.grammar.SpirvVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;

/** A script that replays what slangc v2026.16 printed for our own shaders on Metal, and misbehaves for some entry points. It logs each compile. */
public record StandInSlangc(Path script, Path log) {
    public static StandInSlangc in(Path folder) throws IOException {
        Files.createDirectories(folder);
        for (String name : List.of("leaves.metal.log", "typo.metal.log")) {
            Files.writeString(folder.resolve(name), resource(name));
        }
        Files.write(
                folder.resolve("module.spv"),
                TestModules.declaring(SpirvVersion.FIRST, List.of("Shader", "Int64"), List.of()));
        Path script = Files.writeString(folder.resolve("slangc"), """
                #!/bin/sh
                here=$(dirname "$0")
                [ "$1" != -v ] || { echo 2026.16; exit; }
                echo "$3 $7" >> "$here/runs"
                for output; do :; done
                name=$(basename "$1" .slang)
                case $3 in
                    hangs) sleep 600 ;;
                    crashes) kill -SEGV $$ ;;
                    lacks) echo "error[E00100]: failed to load downstream compiler 'spirv-opt'"; exit 255 ;;
                    babbles) printf '\\377\\033[2J nonsense'; exit ;;
                esac
                [ ! -f "$here/$name.$7.log" ] || { sed "s|--> $name.slang|--> $1|" "$here/$name.$7.log"; exit 255; }
                cp "$here/module.spv" "$output"
                """);
        Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
        return new StandInSlangc(script, Files.writeString(folder.resolve("runs"), ""));
    }

    public static String resource(String name) {
        return TextFiles.resource(StandInSlangc.class, "/scan/" + name);
    }

    public List<String> runs() throws IOException {
        return Files.readAllLines(log);
    }
}
