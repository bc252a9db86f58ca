package capscope.data.scan;

import capscope.graph.text.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Shader files and folders, with the folders that includes are searched in and the macros that the build defines. */
public record Project(List<Path> paths, List<Path> includeFolders, Map<String, String> defines) {
    /** From texts such as {@code FAST} and {@code LIGHTS=4}. */
    public static Map<String, String> defines(List<String> texts) {
        Map<String, String> defines = new TreeMap<>();
        for (String text : texts) {
            String[] parts = text.split("=", 2);
            if (!parts[0].strip().matches("[A-Za-z_]\\w*")) {
                throw new InputException("'" + text + "' defines no macro; write NAME or NAME=VALUE");
            }
            defines.put(parts[0].strip(), parts.length > 1 ? parts[1] : "1");
        }
        return defines;
    }

    /** After the includer's own folder: those that were given, and then the project's. */
    List<Path> searched() {
        return Stream.concat(includeFolders.stream(), paths.stream().filter(Files::isDirectory))
                .toList();
    }
}
