package capscope.app.ui;

import capscope.data.devices.DeviceReports;
import capscope.data.logs.LogReader;
import capscope.data.modules.ModuleFiles;
import capscope.data.workspace.WorkspaceFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a file or folder that the user opens is for. */
enum FileKind {
    DEFINITIONS,
    MODULES,
    DEVICE_REPORT,
    SHADER_SOURCE,
    WORKSPACE,
    LOG;

    private static final int ENTRIES_LOOKED_AT = 20_000;

    /** A folder may be of two kinds. What is of no other kind is read as definitions, whose errors then say more. */
    static Set<FileKind> of(Path path) {
        if (Files.isDirectory(path)) {
            return ofFolder(path);
        }
        if (isWorkspace(path)) {
            return Set.of(WORKSPACE);
        }
        String name = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
        if (name.endsWith(".capdef") || name.endsWith(".slang")) {
            return Set.of(name.endsWith(".slang") ? SHADER_SOURCE : DEFINITIONS);
        }
        return Set.of(
                ModuleFiles.looksLikeModule(path)
                        ? MODULES
                        : DeviceReports.looksLikeReport(path)
                                ? DEVICE_REPORT
                                : LogReader.looksLikeLog(path) ? LOG : DEFINITIONS);
    }

    static boolean isWorkspace(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(WorkspaceFiles.EXTENSION);
    }

    private static Set<FileKind> ofFolder(Path folder) {
        if (Stream.of("source/slang/slang-capabilities.capdef", "slang-capabilities.capdef", "HEAD")
                .anyMatch(name -> Files.exists(folder.resolve(name)))) {
            return Set.of(DEFINITIONS);
        }
        try (Stream<Path> entries = Files.walk(folder)) {
            Set<FileKind> kinds = entries.limit(ENTRIES_LOOKED_AT)
                    .map(Path::toString)
                    .filter(name -> name.endsWith(".slang") || name.endsWith(".spv"))
                    .map(name -> name.endsWith(".spv") ? MODULES : SHADER_SOURCE)
                    .collect(Collectors.toSet());
            return kinds.isEmpty() ? Set.of(MODULES) : kinds;
        } catch (IOException | UncheckedIOException unreadable) {
            // The scan for modules names what cannot be read.
            return Set.of(MODULES);
        }
    }
}
