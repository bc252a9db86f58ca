package capscope.tests.benchmark;

import capscope.app.ui.shell.Shell;
import capscope.app.ui.state.AppState;
import capscope.app.ui.state.Tasks;
import capscope.app.ui.state.View;
import capscope.data.capdef.Capdef;
import capscope.data.guide.Guides;
import capscope.data.io.Progress;
import capscope.data.modules.ModuleReader;
import capscope.data.modules.TestModules;
import capscope.data.registry.Registries;
import capscope.data.sources.SlangSource;
import capscope.graph.definitions.Catalogue;
import capscope.graph.guide.Feature;
import capscope.graph.spirv.grammar.Item;
import capscope.graph.spirv.grammar.SpirvVersion;
import capscope.graph.spirv.modules.ShaderModule;
import capscope.graph.vulkan.devices.Baselines;
import capscope.graph.vulkan.devices.DeviceSupport;
import capscope.graph.vulkan.rules.Registry;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.TextField;
import javafx.scene.input.ScrollEvent;
import javafx.stage.Stage;
import org.fxmisc.richtext.CodeArea;

/** Drives a window through its state, and prints a line of work, value and goal for each measure. */
public final class InteractionProbe {
    private final AppState state;
    private final Scene scene;
    private final int frames = Integer.parseInt(System.getenv("BENCHMARK_FRAMES"));

    private InteractionProbe(Catalogue catalogue) {
        state = new AppState(catalogue.prepared(), null, Tasks.THREADS, Platform::runLater);
        Stage stage = new Stage();
        new Shell(state).show(stage);
        scene = stage.getScene();
    }

    public static void main(String[] arguments) throws Exception {
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            failure.printStackTrace();
            Runtime.getRuntime().halt(1);
        });
        Catalogue catalogue =
                arguments.length > 2 ? SlangSource.of(arguments[2]).catalogue(Progress.NONE) : Capdef.builtIn();

        CompletableFuture<InteractionProbe> probe = new CompletableFuture<>();
        Platform.startup(() -> probe.complete(new InteractionProbe(catalogue)));
        String script = System.getenv().getOrDefault("BENCHMARK_SCRIPT", "all");
        if (script.equals("use")) {
            probe.get().use(catalogue);
        } else if (script.startsWith("save ")) {
            probe.get().saves(Path.of(script.substring("save ".length())));
        } else if (script.equals("table")) {
            probe.get().largeTable();
        } else {
            probe.get().measure(catalogue, script.equals("graph"));
        }
        Runtime.getRuntime().halt(0);
    }

    /** Prints the idle nanoseconds, then the heap's megabytes before and after the actions. */
    private void use(Catalogue catalogue) throws Exception {
        ScriptedUse script = new ScriptedUse(state, scene, catalogue);
        frame(() -> {}, false);
        print("Idle", Footprint.idleNanos(), "");
        sample(ScriptedUse.WARM_UP, script::act, false);
        print("Heap before", restingHeap(script), "");
        sample(frames, i -> script.act(ScriptedUse.WARM_UP + i), false);
        print("Heap after", restingHeap(script), "");
    }

    private double restingHeap(ScriptedUse script) throws Exception {
        frame(script::rest, false);
        return Footprint.heapMegabytes();
    }

    private void measure(Catalogue catalogue, boolean graphOnly) throws Exception {
        List<String> names = Setup.spread(Setup.features(catalogue), frames);
        List<String> lines = Setup.spread(Setup.lines(catalogue), frames);
        frame(() -> {}, false);
        print("First selection to frame", frame(() -> state.navigation.select("mesh-shaders"), false), "100 ms");
        print(
                "First selection of a Slang name",
                frame(() -> state.navigation.select(names.get(names.size() - 1)), false),
                "100 ms");
        response("Selection, Focus", i -> state.navigation.select(names.get(i % names.size())));
        if (!graphOnly) {
            guide();
        }
        frame(() -> state.navigation.showMap.set(true), false);
        response("Keystroke, Map", i -> state.sets.line.set(lines.get(i % lines.size())));
        motion("Map pan", "#graph", false, "20 ms");
        if (graphOnly) {
            return;
        }
        motion("Map zoom", "#graph", true, "20 ms");
        frame(() -> state.navigation.view.set(new View("matrix")), false);
        response("Keystroke, matrix", i -> state.sets.line.set(lines.get(i % lines.size())));
        response("Stage filter, matrix", i -> state.definitions.stage.set(i % 2 == 0 ? "compute" : ""));
        motion("Matrix scroll", "#matrix .virtual-flow", false, "16 ms");
        frame(() -> state.navigation.view.set(View.DEFINITIONS), false);
        print("An edit reaches all views: to frame, p95", edits().percentile(95), "50 ms");
    }

    /** Types features' names into the search field and their ids into the calculator, a letter at a time. */
    private void guide() throws Exception {
        List<Feature> features = Guides.builtIn().features();
        while (state.vulkan.fleet.get().isEmpty()) {
            frame(() -> {}, false);
        }
        response(
                "Selection of a feature",
                i -> state.navigation.select(
                        features.get(i * 7 % features.size()).id()));
        String words = features.get(40).title() + "/" + features.get(102).title() + "/"
                + features.get(65).title();
        print(
                "Keystroke, search: to frame, p95",
                sample(
                                frames,
                                i -> ((TextField) scene.lookup("#search"))
                                        .setText(words.substring(0, i % words.length() + 1)
                                                .replaceAll(".*/", "")),
                                false)
                        .percentile(95),
                "25 ms");
        frame(() -> ((TextField) scene.lookup("#search")).clear(), false);
        String line = IntStream.of(9, 37, 23, 53, 67)
                .mapToObj(i -> features.get(i).id())
                .collect(Collectors.joining(" + "));
        print(
                "Keystroke, calculator with features: to frame, p95",
                sample(frames, i -> state.sets.line.set(line.substring(0, i % line.length() + 1)), false)
                        .percentile(95),
                "25 ms");
        frame(() -> state.navigation.showReach(line), false);
        response(
                "Selection, reach chart",
                i -> state.navigation.select(
                        features.get(i * 11 % features.size()).id()));
        frame(() -> state.navigation.view.set(View.GRAPH), false);
    }

    /** The Shaders tab with 10,000 modules against the five versions of core Vulkan. */
    private void largeTable() throws Exception {
        Registry registry = Registries.builtIn();
        List<Item> capabilities =
                registry.allowedItems().stream().filter(Item::isCapability).toList();
        ModuleReader reader = new ModuleReader(registry.grammar());
        List<ShaderModule> modules = IntStream.range(0, 10_000)
                .mapToObj(i -> reader.read(
                        "shader" + i + ".spv",
                        TestModules.declaring(
                                SpirvVersion.of(1, i % 7),
                                List.of(
                                        "Shader",
                                        capabilities
                                                .get(i % capabilities.size())
                                                .name()),
                                List.of())))
                .toList();
        frame(
                () -> {
                    state.vulkan.modules.set(modules);
                    Baselines.of(registry)
                            .forEach(device -> state.vulkan.devices.add(new DeviceSupport(registry, device)));
                    state.navigation.view.set(View.SHADERS);
                },
                false);
        motion("Scroll of 10,000 rows", "#modules .virtual-flow", false, "16 ms");
        List<String> typed = List.of("s", "sh", "shader1", "shader12", "shader123", "", "r", "ray", "rayquery", "");
        print(
                "Filter of 10,000 rows: frame, p95",
                sample(
                                frames,
                                i -> ((TextField) scene.lookup("#modules-filter")).setText(typed.get(i % typed.size())),
                                true)
                        .percentile(95),
                "25 ms");
    }

    /** From writing a shader of a scanned project to the frame that shows its new entry point. */
    private void saves(Path folder) throws Exception {
        frame(
                () -> {
                    state.functions.shaders.addPaths(List.of(folder));
                    state.navigation.view.set(View.SHADERS);
                },
                false);
        Samples samples = new Samples();
        for (int i = 0; i <= frames; i++) {
            String name = "saved" + i;
            CompletableFuture<Long> drawn = new CompletableFuture<>();
            frame(
                    () -> state.shaders.entries.addListener((unused, before, now) -> {
                        if (now.stream().anyMatch(entry -> entry.name().equals(name))) {
                            Frames.afterNext(scene, () -> drawn.complete(System.nanoTime()));
                        }
                    }),
                    false);
            // A person's saves are further apart than the work that each one starts.
            Thread.sleep(i == 0 ? 3000 : 400);
            long start = System.nanoTime();
            Files.writeString(
                    folder.resolve("a-saved.slang"), "[numthreads(1, 1, 1)] void " + name + "() { WaveActiveSum(1); }");
            long elapsed = drawn.get(30, TimeUnit.SECONDS) - start;
            if (i > 0) {
                samples.add((double) elapsed);
            }
        }
        print("A saved shader reaches the table: to frame, p95", samples.percentile(95), "100 ms");
    }

    /** From a change in the editor to the frame that is drawn with the new definitions. */
    private Samples edits() throws Exception {
        Samples samples = new Samples();
        for (int i = 0; i < frames; i++) {
            String name = "benchmark_edit_" + i;
            CompletableFuture<Long> elapsed = new CompletableFuture<>();
            Platform.runLater(() -> {
                long start = System.nanoTime();
                state.definitions.catalogue.addListener((unused, before, now) -> {
                    if (before.find(name) == null && now.find(name) != null) {
                        Frames.afterNext(scene, () -> elapsed.complete(System.nanoTime() - start));
                    }
                });
                ((CodeArea) scene.lookup("#editor")).appendText("\nalias " + name + " = hlsl;");
            });
            samples.add(elapsed.get(30, TimeUnit.SECONDS).doubleValue());
        }
        return samples;
    }

    private void response(String work, IntConsumer step) throws Exception {
        print(work + ": to frame, p95", sample(frames, step, false).percentile(95), "33 ms");
    }

    private void motion(String work, String id, boolean zoom, String goal) throws Exception {
        // Back and forth, since a view at its end has nothing to redraw. A table goes far enough to need new rows.
        int turn = id.equals("#graph") ? 6 : frames;
        Samples samples =
                sample(frames, i -> scene.lookup(id).fireEvent(wheel(i % turn < turn / 2 ? -40 : 40, zoom)), true);
        print(work + ": frame, p95", samples.percentile(95), goal);
        print(work + ": frame, worst", samples.percentile(100), "50 ms");
    }

    private Samples sample(int count, IntConsumer step, boolean onPulse) throws Exception {
        Samples samples = new Samples();
        for (int i = 0; i < count; i++) {
            int index = i;
            samples.add(frame(() -> step.accept(index), onPulse));
        }
        return samples;
    }

    /** From the action to its drawn frame. Acting as a pulse begins leaves out the wait for that pulse. */
    private double frame(Runnable action, boolean onPulse) throws Exception {
        CompletableFuture<Long> elapsed = new CompletableFuture<>();
        Runnable timed = () -> {
            long start = System.nanoTime();
            action.run();
            Frames.afterNext(scene, () -> elapsed.complete(System.nanoTime() - start));
        };
        Platform.runLater(
                !onPulse
                        ? timed
                        : () -> new AnimationTimer() {
                            @Override
                            public void handle(long now) {
                                stop();
                                timed.run();
                            }
                        }.start());
        return elapsed.get(30, TimeUnit.SECONDS).doubleValue();
    }

    private static ScrollEvent wheel(double deltaY, boolean shortcut) {
        return new ScrollEvent(
                ScrollEvent.SCROLL,
                700,
                400,
                700,
                400,
                false,
                shortcut,
                false,
                shortcut,
                false,
                false,
                0,
                deltaY,
                0,
                deltaY,
                ScrollEvent.HorizontalTextScrollUnits.NONE,
                0,
                ScrollEvent.VerticalTextScrollUnits.NONE,
                0,
                0,
                null);
    }

    private static void print(String work, double value, String goal) {
        System.out.println(work + "\t" + value + "\t" + goal);
    }
}
