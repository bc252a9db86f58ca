package capscope.app.ui.panels.devices;

import capscope.app.answers.reach.Asks;
import capscope.app.answers.reach.ReachAnswer;
import capscope.app.ui.state.Definitions;
import capscope.app.ui.state.Navigation;
import capscope.app.ui.state.ScannedShaders;
import capscope.app.ui.state.Selection;
import capscope.app.ui.state.Sets;
import capscope.app.ui.state.VulkanInputs;
import capscope.graph.slang.requirements.Formula;
import capscope.graph.text.InputException;
import capscope.graph.vulkan.reach.Ask;
import capscope.graph.vulkan.reach.Audience;
import capscope.graph.vulkan.reach.Fleet;
import capscope.graph.vulkan.reach.ModulesAsk;
import capscope.graph.vulkan.reach.Platform;
import capscope.graph.vulkan.reach.Reach;
import capscope.graph.vulkan.rules.VulkanVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** The reach of the selection, the calculator's line, the source or the modules, with any further items, among the chosen models. */
final class ReachModel {
    enum Subject {
        SELECTION("Selection"),
        CALCULATOR("Calculator"),
        SOURCE("Source"),
        MODULES("Modules"),
        TYPED("Typed only");

        final String title;

        Subject(String title) {
            this.title = title;
        }
    }

    /** Without an answer, {@code words} say why there is none. */
    record Result(@Nullable ReachAnswer answer, String words) {}

    final ObjectProperty<Subject> subject = new SimpleObjectProperty<>(Subject.SELECTION);
    final StringProperty typed = new SimpleStringProperty("");
    final ObjectProperty<Optional<Platform>> platform = new SimpleObjectProperty<>(Optional.empty());
    final ObjectProperty<Optional<String>> vendor = new SimpleObjectProperty<>(Optional.empty());
    final ObjectProperty<Optional<VulkanVersion>> version = new SimpleObjectProperty<>(Optional.empty());
    final ObjectBinding<Result> result;

    private final Definitions definitions;
    private final Sets sets;
    private final Navigation navigation;
    private final VulkanInputs vulkan;
    private final ScannedShaders shaders;
    private final ObjectBinding<Optional<Ask>> ofModules;

    ReachModel(Definitions definitions, Sets sets, Navigation navigation, VulkanInputs vulkan, ScannedShaders shaders) {
        this.shaders = shaders;
        this.definitions = definitions;
        this.sets = sets;
        this.navigation = navigation;
        this.vulkan = vulkan;
        ofModules = Bindings.createObjectBinding(
                () -> vulkan.fleet
                        .get()
                        .filter(unused -> !vulkan.modules.get().isEmpty())
                        .map(fleet -> ModulesAsk.of(fleet, vulkan.modules.get())),
                vulkan.fleet,
                vulkan.modules);
        result = Bindings.createObjectBinding(
                () -> vulkan.fleet.get().map(this::answer).orElse(new Result(null, "Counting…")),
                subject,
                typed,
                platform,
                vendor,
                version,
                vulkan.fleet,
                vulkan.modules,
                shaders.entries,
                shaders.compiled,
                definitions.scope,
                sets.calculator,
                sets.lastSetLine,
                navigation.selection());
        // Like the Map, it follows what the user changed last.
        navigation.lit.subscribe(this::follow);
        vulkan.modules.subscribe(modules -> subject.set(modules.isEmpty() ? subject.get() : Subject.MODULES));
        navigation.reachOf.subscribe(this::follow);
    }

    private void follow(String text) {
        if (!text.isEmpty()) {
            subject.set(
                    text.equals(Navigation.SOURCE)
                            ? Subject.SOURCE
                            : text.equals(sets.lastSetLine.get()) ? Subject.CALCULATOR : Subject.SELECTION);
        }
    }

    private Result answer(Fleet fleet) {
        try {
            Asks asking = new Asks(fleet, definitions.scope.get());
            List<Ask> asks = new ArrayList<>(ofSubject(asking));
            Asks.items(typed.get()).forEach(item -> asks.addAll(asking.of(item, sets.calculator.get(), vulkan::items)));
            Reach reach = new Reach(
                    fleet,
                    new Audience(
                            platform.get().stream().toList(),
                            vendor.get().stream().toList(),
                            version.get().orElse(null)),
                    asks);
            if (asks.isEmpty() || reach.total().models() == 0) {
                return new Result(null, asks.isEmpty() ? nothingAsked() : reach.whyEmpty());
            }
            ReachAnswer answer = new ReachAnswer(reach, definitions.stage.get());
            return new Result(answer, String.join(" ", answer.notes()));
        } catch (InputException bad) {
            return new Result(null, String.valueOf(bad.getMessage()));
        }
    }

    private List<Ask> ofSubject(Asks asking) {
        Selection selection = navigation.selection().get();
        return switch (subject.get()) {
            case SELECTION ->
                selection.type() == Selection.Type.SPIRV
                        ? Stream.ofNullable(Ask.named(asking.fleet(), vulkan.items(), selection.text()))
                                .toList()
                        : of(asking, sets.formula(selection));
            case CALCULATOR -> of(asking, sets.formula(sets.lastSetLine.get()));
            case MODULES -> ofModules.get().stream().toList();
            case SOURCE ->
                shaders.entries.get().isEmpty()
                        ? List.of()
                        : List.of(asking.ofSource(
                                shaders.entries.get(), shaders.compiled.get().modules(shaders.entries.get())));
            case TYPED -> List.of();
        };
    }

    private static List<Ask> of(Asks asking, @Nullable Formula formula) {
        return formula == null ? List.of() : asking.of(formula);
    }

    private String nothingAsked() {
        return switch (subject.get()) {
            case SELECTION -> "Select a feature or a name.";
            case CALCULATOR -> "The calculator's line gives no set.";
            case SOURCE -> "Drop a folder of Slang, HLSL or GLSL on the window.";
            case MODULES -> "Drop .spv files or a folder of them on the window.";
            case TYPED -> "Type features, or names from SPIR-V or Vulkan, with commas between them.";
        };
    }

    List<Platform> platforms() {
        return vulkan.fleet.get().stream()
                .flatMap(fleet -> Audience.ALL.in(fleet).keySet().stream())
                .toList();
    }

    List<String> vendors() {
        return vulkan.fleet.get().map(Audience::vendors).orElse(List.of());
    }
}
