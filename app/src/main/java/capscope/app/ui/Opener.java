package capscope.app.ui;

import capscope.app.ui.state.AppState;
import capscope.app.ui.state.FunctionSources;
import capscope.app.ui.state.Logs;
import capscope.app.ui.state.Opened;
import capscope.app.ui.state.Services;
import capscope.app.ui.state.Tasks;
import capscope.app.ui.state.View;
import capscope.app.ui.state.VulkanInputs;
import capscope.data.io.Progress;
import capscope.data.sources.Releases;
import capscope.data.sources.SlangSource;
import capscope.graph.definitions.Catalogue;
import capscope.graph.text.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Opens what the user picks, drops or names on the command line. On a failure the window keeps what it had. */
final class Opener {
    private final Services services;
    private final AppState state;
    private final VulkanInputs inputs;
    private final FunctionSources functions;
    private final Logs logs;
    private final Tasks.Slot loading;
    private final Consumer<Path> openWorkspace;

    Opener(Services services, VulkanInputs inputs, Logs logs, Consumer<Path> openWorkspace) {
        this.openWorkspace = openWorkspace;
        this.logs = logs;
        this.functions = new FunctionSources(services);
        this.inputs = inputs;
        this.services = services;
        this.state = services.state();
        this.loading = services.tasks().slot();
    }

    void choose() {
        open(services.files().toOpen("Open"));
    }

    /** A checkout, or a folder of modules or of Slang source. */
    void chooseAnyFolder() {
        open(Stream.ofNullable(services.files().folder("Open a folder")).toList());
    }

    void chooseFolder() {
        Path folder = services.files().folder("Open a Slang checkout");
        if (folder != null) {
            openSource(folder.toAbsolutePath().toString());
        }
    }

    void chooseRevision() {
        Path folder = services.files().folder("Open a Slang repository");
        if (folder != null) {
            SourceDialogs.revision(folder, revision -> openSource(folder.toAbsolutePath() + "@" + revision));
        }
    }

    void chooseRelease() {
        SourceDialogs.release(services.tasks(), this::openSource);
    }

    /** Hands each file to the reader of its kind. */
    void open(List<Path> files) {
        List<Path> modules = new ArrayList<>();
        List<Path> reports = new ArrayList<>();
        List<Path> shaders = new ArrayList<>();
        for (Path file : files) {
            for (FileKind kind : FileKind.of(file)) {
                switch (kind) {
                    case DEFINITIONS -> openSource(file.toAbsolutePath().toString());
                    case MODULES -> modules.add(file);
                    case DEVICE_REPORT -> reports.add(file);
                    case SHADER_SOURCE -> shaders.add(file);
                    case WORKSPACE -> openWorkspace.accept(file);
                    case LOG -> logs.explain(file);
                }
            }
        }
        functions.add(shaders);
        inputs.addReports(reports);
        if (!modules.isEmpty()) {
            inputs.addModules(modules);
        } else if (!reports.isEmpty() && state.view.get() != View.SHADERS) {
            state.view.set(View.DEVICES);
        }
    }

    void chooseSdk() {
        inputs.chooseSdk();
    }

    void chooseShaders() {
        functions.chooseFolder();
    }

    /** A word of the command line: a file of any kind, or a source that is no file. */
    void openArgument(String argument) {
        if (!Releases.isTag(argument)
                && !argument.equals(SlangSource.BUILT_IN)
                && new java.io.File(argument).exists()) {
            open(List.of(Path.of(argument)));
        } else {
            openSource(argument);
        }
    }

    /** Takes what {@code --capdef} takes. */
    void openSource(String text) {
        load(text.isEmpty() ? "Loading" : "Loading " + text, true, progress -> SlangSource.of(text));
    }

    void useBuiltIn() {
        openSource("");
    }

    void openNewest() {
        load(
                "Getting the newest Slang release",
                true,
                progress -> SlangSource.of(Releases.standard().newest(progress)));
    }

    /** Opens a source that the user did not ask for just now, and so downloads nothing. */
    boolean reopen(String text) {
        return load("Reopening " + text, false, progress -> {
            SlangSource source = SlangSource.of(text);
            if (source.needsDownload()) {
                throw new InputException(text + " is not in the cache; get it from the source menu");
            }
            return source;
        });
    }

    /** False if the user chose to stay with unsaved definitions. */
    private boolean load(String activity, boolean asked, Function<Progress, SlangSource> find) {
        if (!state.mayLeaveEdits.get().getAsBoolean()) {
            return false;
        }
        String stale = state.problem.get();
        Catalogue left = state.catalogue.get();
        loading.run(activity, progress -> read(find.apply(progress), progress), opened -> {
            // The user may have edited on during a download.
            if (left.equals(state.catalogue.get()) || state.mayLeaveEdits.get().getAsBoolean()) {
                // What was reported meanwhile is about something else.
                if (state.problem.get().equals(stale)) {
                    state.problem.set("");
                }
                if (asked) {
                    functions.allowDownload();
                }
                state.opened.set(opened);
            }
        });
        return true;
    }

    private static Opened read(SlangSource source, Progress progress) {
        return new Opened(source.text(), source.catalogue(progress).prepared(), source.file());
    }
}
