package capscope.app.ui.shell;

import capscope.app.ui.state.AppState;
import capscope.app.ui.state.View;
import capscope.data.open.FileKind;
import capscope.data.sources.SlangSource;
import capscope.data.sources.Tags;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Opens what the user picks, drops or names on the command line. On a failure the window keeps what it had. */
final class Opener {
    /** A folder with no more reports than this also gets a column for each. */
    private static final int MOST_SIDE_BY_SIDE = 30;

    private final AppState state;
    private final Sources sources;
    private final Consumer<Path> openWorkspace;

    Opener(AppState state, Sources sources, Consumer<Path> openWorkspace) {
        this.state = state;
        this.sources = sources;
        this.openWorkspace = openWorkspace;
    }

    void choose() {
        open(state.files.toOpen("Open"));
    }

    /** A checkout, or a folder of modules, reports or Slang source. */
    void chooseAnyFolder() {
        open(state.files.folder("Open a folder"));
    }

    void chooseFolder() {
        state.files
                .folder("Open a Slang checkout")
                .forEach(folder -> sources.open(folder.toAbsolutePath().toString()));
    }

    void chooseRevision() {
        state.files
                .folder("Open a Slang repository")
                .forEach(folder -> SourceDialogs.revision(
                        folder, revision -> sources.open(folder.toAbsolutePath() + "@" + revision)));
    }

    void chooseRelease() {
        SourceDialogs.release(state.tasks, sources::open);
    }

    /** Hands each file to the reader of its kind. */
    void open(List<Path> files) {
        List<Path> modules = new ArrayList<>();
        List<Path> reports = new ArrayList<>();
        List<Path> shaders = new ArrayList<>();
        for (Path file : files) {
            Set<FileKind> kinds = FileKind.of(file);
            // For what is of no kind, a reader's error says more.
            for (FileKind kind : kinds.isEmpty()
                    ? Set.of(Files.isDirectory(file) ? FileKind.MODULE : FileKind.DEFINITIONS)
                    : kinds) {
                switch (kind) {
                    case DEFINITIONS -> sources.open(file.toAbsolutePath().toString());
                    case MODULE -> modules.add(file);
                    case DEVICE_REPORT -> reports.add(file);
                    case SHADER -> shaders.add(file);
                    case WORKSPACE -> openWorkspace.accept(file);
                    case LOG -> state.logs.explain(file);
                }
            }
        }
        state.functions.shaders.addPaths(shaders);
        List<Path> fleets = reports.stream()
                .filter(path -> Files.isDirectory(path) || FileKind.isZip(path))
                .toList();
        state.vulkan.fleetSources.addPaths(fleets);
        state.vulkan.deviceSources.addPaths(reports.stream()
                .filter(path -> !fleets.contains(path) || isSmallFolder(path))
                .toList());
        if (!reports.isEmpty()) {
            state.navigation.devicesSideBySide.set(fleets.isEmpty());
        }
        state.vulkan.modulePaths.addPaths(modules);
        if (!modules.isEmpty() || !shaders.isEmpty()) {
            state.navigation.showsModules.set(!modules.isEmpty());
            state.navigation.view.set(View.SHADERS);
        } else if (!reports.isEmpty() && !state.navigation.view.get().equals(View.SHADERS)) {
            state.navigation.view.set(View.DEVICES);
        }
    }

    private static boolean isSmallFolder(Path path) {
        try (Stream<Path> entries = Files.walk(path)) {
            return Files.isDirectory(path)
                    && entries.filter(FileKind.DEVICE_REPORT::isFoundAs)
                            .skip(MOST_SIDE_BY_SIDE)
                            .findAny()
                            .isEmpty();
        } catch (IOException | UncheckedIOException unreadable) {
            // The fleet's reader names what cannot be read.
            return false;
        }
    }

    void chooseSdk() {
        state.files
                .folder("Use a Vulkan SDK's registries")
                .forEach(folder -> state.vulkan.sdk.set(folder.toAbsolutePath().toString()));
    }

    void chooseShaders() {
        state.functions.shaders.addPaths(state.files.folder("Scan a folder of shaders"));
    }

    /** A word of the command line: a file of any kind, or a source that is no file. */
    void openArgument(String argument) {
        if (!Tags.isTag(argument) && !argument.equals(SlangSource.BUILT_IN) && new java.io.File(argument).exists()) {
            open(List.of(Path.of(argument)));
        } else {
            sources.open(argument);
        }
    }
}
