package capscope.app.ui;

import capscope.app.ui.state.Services;
import capscope.app.ui.state.Tasks;
import capscope.data.capdef.Capdef;
import capscope.graph.definitions.Catalogue;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** Opens what the user picks, drops or names on the command line. On a failure the window keeps what it had. */
final class Opener {
    private final Services services;
    private final Tasks.Slot loading;

    Opener(Services services) {
        this.services = services;
        this.loading = services.tasks().slot();
    }

    void choose() {
        open(services.files().toOpen("Open"));
    }

    void open(List<Path> files) {
        files.forEach(file -> load("Reading " + file, () -> Capdef.read(file)));
    }

    void useBuiltIn() {
        load("Loading", Capdef::builtIn);
    }

    private void load(String activity, Supplier<Catalogue> read) {
        loading.run(
                activity,
                progress -> {
                    Catalogue catalogue = read.get();
                    catalogue.groups();
                    catalogue.graph();
                    return catalogue;
                },
                catalogue -> {
                    services.state().problem.set("");
                    services.state().catalogue.set(catalogue);
                });
    }
}
