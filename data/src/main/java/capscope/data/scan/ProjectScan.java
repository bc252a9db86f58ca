package capscope.data.scan;

import capscope.data.guide.Guides;
import capscope.data.io.Progress;
import capscope.data.open.FileKind;
import capscope.data.sources.SourceIndex;
import capscope.graph.scan.Dialect;
import capscope.graph.scan.Place;
import capscope.graph.scan.ShaderEntry;
import capscope.graph.scan.ShaderScanner;
import capscope.graph.scan.SourceFinder;
import capscope.graph.scan.Trouble;
import capscope.graph.text.InputException;
import capscope.graph.text.SourceText;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Scans a project's files on all cores. Asked again, it reads only those that a change bears on. */
public final class ProjectScan {
    private static final int BATCH = 128;

    /** A file's entry points, and the stamp that each file that they rest on had when it was read. */
    private record Known(List<ShaderEntry> entries, Map<String, String> stamps, boolean complete) {}

    private @Nullable Project project;
    private List<Path> files = List.of();
    private final Map<Path, Known> known = new ConcurrentHashMap<>();

    /** In the order of the files. A file that cannot be read is an entry that is unknown. */
    public synchronized List<ShaderEntry> of(Project wanted, Progress progress, Consumer<InputException> onError) {
        wanted.includeFolders().stream()
                .filter(folder -> !Files.isDirectory(folder))
                .forEach(
                        folder -> onError.accept(new InputException("the include folder " + folder + " is no folder")));
        List<Path> found = FileKind.SHADER.filesIn(wanted.paths(), progress, onError).stream()
                .filter(file ->
                        Dialect.isCompiled(file.toString()) || wanted.paths().contains(file))
                .map(Path::normalize)
                .toList();
        // A new file may be the one that an include now finds.
        if (!wanted.equals(project) || !found.equals(files)) {
            known.clear();
        }
        project = wanted;
        files = found;
        Reading reading = new Reading(wanted);
        ShaderScanner scanner = new ShaderScanner(Guides.builtIn(), reading, wanted.defines());
        List<ShaderEntry> entries = new ArrayList<>();
        for (int start = 0; start < found.size(); start += BATCH) {
            progress.reached((double) start / found.size());
            found.subList(start, Math.min(found.size(), start + BATCH)).parallelStream()
                    .map(file -> current(file, reading, scanner))
                    .toList()
                    .forEach(each -> entries.addAll(each.entries));
        }
        return entries;
    }

    private Known current(Path file, Reading reading, ShaderScanner scanner) {
        Known before = known.get(file);
        if (before != null
                && before.complete
                && before.stamps.entrySet().stream()
                        .allMatch(each -> reading.stamp(each.getKey()).equals(each.getValue()))) {
            return before;
        }
        String name = file.toString();
        Known now;
        try {
            reading.stamp(name);
            ShaderScanner.Scanned scanned = scanner.scan(new SourceText(name, SourceIndex.source(file)));
            Map<String, String> stamps = new HashMap<>();
            scanned.files().forEach(each -> stamps.put(each, reading.stamp(each)));
            now = new Known(scanned.entries(), stamps, scanned.complete());
        } catch (InputException unreadable) {
            now = new Known(
                    List.of(ShaderScanner.unreadable(
                            name,
                            Set.of(name),
                            new Trouble(new Place(name, 1), String.valueOf(unreadable.getMessage())))),
                    Map.of(),
                    false);
        }
        known.put(file, now);
        return now;
    }

    /** The files as one scan sees them. A stamp is taken before its file is read, so that a change in between is seen next time. */
    private static final class Reading implements SourceFinder {
        private final List<Path> searched;
        private final Map<String, String> stamps = new ConcurrentHashMap<>();
        private final Map<Path, SourceText> texts = new ConcurrentHashMap<>();

        Reading(Project project) {
            searched = project.searched();
        }

        String stamp(String file) {
            return stamps.computeIfAbsent(
                    file, unused -> new File(file).lastModified() + " " + new File(file).length());
        }

        @Override
        public @Nullable SourceText find(String wanted, String fromFile) {
            String name = wanted.replace('\\', '/');
            // On Windows the first look at such a path would call another computer.
            if (name.startsWith("//")
                    || name.chars().anyMatch(c -> c < ' ' || "<>|\"?*".indexOf(c) >= 0)
                    || name.lastIndexOf(':') > 1) {
                return null;
            }
            return Stream.concat(
                            Stream.of(Path.of(fromFile).resolveSibling(name)),
                            searched.stream().map(folder -> folder.resolve(name)))
                    .map(Path::normalize)
                    .filter(file -> texts.containsKey(file) || Files.isRegularFile(file))
                    .findFirst()
                    .map(file -> texts.computeIfAbsent(file, unused -> {
                        stamp(file.toString());
                        return new SourceText(file.toString(), SourceIndex.source(file));
                    }))
                    .orElse(null);
        }
    }
}
