package capscope.data.modules;

import capscope.data.io.FileErrors;
import capscope.data.io.Progress;
import capscope.graph.modules.ShaderModule;
import capscope.graph.spirv.Grammar;
import capscope.graph.text.InputException;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.FileVisitor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds and reads the modules in files and folders. */
public final class ModuleFiles {
    /** Files between two reports of progress. */
    private static final int BATCH = 256;

    private record Outcome(
            @Nullable ShaderModule module, @Nullable InputException error) {}

    private ModuleFiles() {}

    /** By its name, or else by its first bytes. */
    public static boolean looksLikeModule(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        if (name.endsWith(".spv") || name.endsWith(".spirv")) {
            return !Files.isDirectory(file);
        }
        try {
            return Files.isRegularFile(file) && ModuleReader.hasMagic(ModuleReader.start(file));
        } catch (IOException unreadable) {
            return false;
        }
    }

    /**
     * Reads in parallel. The modules come in the order of the paths, and by name within a folder. Progress and errors
     * are reported on the calling thread, and a bad file does not stop the rest.
     */
    public static List<ShaderModule> scan(
            List<Path> paths, Grammar grammar, Progress progress, Consumer<InputException> onError) {
        CompletableFuture<ModuleReader> preparing = CompletableFuture.supplyAsync(() -> new ModuleReader(grammar));
        Map<Path, Path> distinct = new LinkedHashMap<>();
        for (Path path : paths) {
            for (Path file : Files.isDirectory(path) ? inFolder(path, progress, onError) : List.of(path)) {
                distinct.putIfAbsent(file.toAbsolutePath().normalize(), file);
            }
        }
        List<Path> files = List.copyOf(distinct.values());
        ModuleReader reader = preparing.join();
        List<ShaderModule> modules = new ArrayList<>();
        for (int start = 0; start < files.size(); start += BATCH) {
            progress.reached((double) start / files.size());
            List<Path> batch = files.subList(start, Math.min(files.size(), start + BATCH));
            for (Outcome outcome :
                    batch.parallelStream().map(file -> read(reader, file)).toList()) {
                if (outcome.module != null) {
                    modules.add(outcome.module);
                } else if (outcome.error != null) {
                    onError.accept(outcome.error);
                }
            }
        }
        progress.reached(1);
        return List.copyOf(modules);
    }

    private static Outcome read(ModuleReader reader, Path file) {
        try {
            return new Outcome(reader.read(file), null);
        } catch (InputException bad) {
            return new Outcome(null, bad);
        }
    }

    private static List<Path> inFolder(Path folder, Progress progress, Consumer<InputException> onError) {
        List<Path> files = new ArrayList<>();
        FileVisitor<Path> visitor = new SimpleFileVisitor<>() {
            private int visited;

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (visited++ % BATCH == 0) {
                    progress.reached(-1);
                }
                if (looksLikeModule(file)) {
                    files.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
                // A link back to a parent leads only to files that are found anyway.
                if (!(failure instanceof FileSystemLoopException)) {
                    onError.accept(FileErrors.cannot("read", file, failure));
                }
                return FileVisitResult.CONTINUE;
            }
        };
        try {
            Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
            if (files.isEmpty()) {
                onError.accept(new InputException(folder + ": no SPIR-V modules in this folder or below it"));
            }
        } catch (IOException failure) {
            onError.accept(FileErrors.cannot("read", folder, failure));
        }
        Collections.sort(files);
        return files;
    }
}
