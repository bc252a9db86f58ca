package capscope.app.ui.state;

import capscope.data.functions.ShaderSources;
import capscope.data.sources.SlangSource;
import capscope.graph.functions.Declarations;
import capscope.graph.functions.FunctionScanner;
import capscope.graph.text.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.Observable;

/** Keeps the indexed functions in step with the opened Slang version and the user's shader folders. */
public final class FunctionSources {
    private final Services services;
    private final AppState state;
    private final Tasks.Slot indexing;
    private boolean mayDownload;

    public FunctionSources(Services services) {
        this.services = services;
        state = services.state();
        indexing = services.tasks().slot();
        state.opened.addListener((unused, before, now) -> {
            if (!before.source().equals(now.source()) || mayDownload) {
                index();
            }
        });
        state.shaderPaths.addListener((Observable unused) -> index());
    }

    /** Call it when the user has asked for the source that opens next. Only then is its core module downloaded. */
    public void allowDownload() {
        mayDownload = true;
    }

    public void add(List<Path> paths) {
        if (!paths.isEmpty()) {
            state.shaderPaths.setAll(Stream.concat(
                            state.shaderPaths.stream(),
                            paths.stream()
                                    .map(path ->
                                            path.toAbsolutePath().normalize().toString()))
                    .distinct()
                    .toList());
        }
    }

    public void chooseFolder() {
        add(Stream.ofNullable(services.files().folder("Index a folder of Slang shaders"))
                .toList());
    }

    private void index() {
        String source = state.opened.get().source();
        List<Path> paths = state.shaderPaths.stream().map(Path::of).toList();
        boolean download = mayDownload;
        mayDownload = false;
        List<String> errors = Collections.synchronizedList(new ArrayList<>());
        indexing.run(
                "Indexing functions",
                progress -> {
                    Map<String, String> files = new LinkedHashMap<>();
                    try {
                        SlangSource slang = SlangSource.of(source);
                        files.putAll(
                                download || !slang.coreModuleNeedsDownload() ? slang.coreModule(progress) : Map.of());
                    } catch (InputException failure) {
                        errors.add("the core module's functions are not indexed: " + failure.getMessage());
                    }
                    files.putAll(ShaderSources.read(paths, progress, bad -> errors.add(bad.getMessage())));
                    return files.isEmpty() ? Declarations.NONE : FunctionScanner.scan(files);
                },
                declarations -> {
                    state.declarations.set(declarations);
                    if (!errors.isEmpty()) {
                        state.problem.set(String.join("\n", errors));
                    }
                });
    }
}
