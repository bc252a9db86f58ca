package capscope.data.scan;

import capscope.data.io.JsonNode;
import capscope.data.io.TextFiles;
import capscope.graph.guide.Language;
import capscope.graph.scan.Porting;
import capscope.graph.scan.ShaderEntry;
import capscope.graph.text.InputException;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The findings that a project has accepted. One is known by its file, entry point, target and cause, so that it may move within the file. */
public final class Baseline {
    private static final int LIMIT_MEGABYTES = 256;

    private final Set<List<String>> accepted = new HashSet<>();

    /** Reads the lines of JSON that {@code scan} prints. Their paths may start at the baseline's folder or at the working one. */
    public Baseline(Path file) {
        List<String> lines = TextFiles.read(file, LIMIT_MEGABYTES).lines().toList();
        for (int number = 1; number <= lines.size(); number++) {
            try {
                if (!lines.get(number - 1).isBlank()) {
                    add(file, JsonNode.parse(file.toString(), lines.get(number - 1)));
                }
            } catch (IOException | InvalidPathException malformed) {
                throw new InputException(
                        file + " is no baseline: line " + number
                                + " is not one that 'capscope scan --format json' prints",
                        malformed);
            }
        }
    }

    private void add(Path baseline, JsonNode entry) throws IOException {
        if (!entry.get("targets").isObject()) {
            throw new IOException("no targets");
        }
        String file = entry.get("file").text();
        entry.get("targets").members().forEach((target, porting) -> {
            for (JsonNode blocker : porting.get("blockers").elements()) {
                for (Path path : List.of(Path.of(file), baseline.resolveSibling(file))) {
                    accepted.add(key(
                            path,
                            entry.get("entryPoint").text(),
                            target,
                            blocker.get("feature").text()));
                }
            }
        });
    }

    private static List<String> key(Path file, String entryPoint, String target, String subject) {
        return List.of(file.toAbsolutePath().normalize().toString(), entryPoint, target, subject);
    }

    public boolean accepts(ShaderEntry entry, Language target, Porting.Hindrance blocker) {
        return accepted.contains(key(Path.of(entry.file()), entry.name(), target.key(), blocker.subject()));
    }
}
