package capscope.app.ui.panels.inspector;

import capscope.app.answers.features.FeatureAnswer;
import capscope.app.answers.functions.FunctionDetails;
import capscope.app.answers.names.NameAnswer;
import capscope.app.answers.reach.Asks;
import capscope.app.answers.reach.Shares;
import capscope.app.answers.requirements.FlagsSection;
import capscope.app.answers.requirements.Guided;
import capscope.app.answers.scan.EntryDetails;
import capscope.app.answers.spirv.FeatureSection;
import capscope.app.answers.spirv.ItemAnswer;
import capscope.app.document.Block;
import capscope.app.document.Fact;
import capscope.app.document.Line;
import capscope.app.document.Link;
import capscope.app.document.Section;
import capscope.app.document.Tone;
import capscope.app.document.Words;
import capscope.app.ui.controls.DocumentView;
import capscope.app.ui.controls.Layouts;
import capscope.app.ui.controls.Menus;
import capscope.app.ui.controls.Refresh;
import capscope.app.ui.state.AppState;
import capscope.app.ui.state.Selection;
import capscope.data.guide.Guides;
import capscope.graph.definitions.Definition;
import capscope.graph.definitions.Labels;
import capscope.graph.guide.Feature;
import capscope.graph.guide.Guide;
import capscope.graph.slang.functions.Overload;
import capscope.graph.slang.requirements.Formula;
import capscope.graph.slang.requirements.Merges;
import capscope.graph.spirv.grammar.Item;
import capscope.graph.support.Scope;
import capscope.graph.text.InputException;
import capscope.graph.vulkan.reach.Fleet;
import capscope.graph.vulkan.reach.Split;
import capscope.graph.vulkan.rules.Registry;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Describes the selection. */
public final class Inspector extends StackPane {
    private final AppState state;

    public Inspector(AppState state) {
        this.state = state;
        VBox content = new VBox();
        content.getStyleClass().add("inspector-content");
        ScrollPane scroller = Layouts.scrolling(content);
        setId("inspector");
        setMinWidth(220);
        getChildren().add(scroller);
        state.navigation.selection().addListener((unused, before, now) -> scroller.setVvalue(0));
        Refresh.of(
                this,
                () -> content.getChildren()
                        .setAll(new DocumentView(state)
                                .of(describe(state.navigation.selection().get()))),
                state.navigation.selection(),
                state.definitions.scope,
                state.sets.calculator,
                state.navigation.tracedPath,
                state.vulkan.loaded,
                state.vulkan.fleet,
                state.shaders.entries,
                state.palette,
                state.vulkan.registry,
                state.vulkan.devices);
    }

    private List<Block> describe(Selection selection) {
        Scope scope = state.definitions.scope.get();
        String text = selection.text();
        if (selection.type() == Selection.Type.SPIRV) {
            Registry registry = state.vulkan.items().registry();
            Item item = registry.grammar().byKey(text);
            if (item == null) {
                return List.of(
                        Section.titled(text, "", "Not in " + registry.grammar().label(), List.of()));
            }
            Section about = new ItemAnswer(registry, item, null).section(scope.catalogue(), state.vulkan.devices);
            return List.of(new Section(
                    about.kind(),
                    about.heading(),
                    Stream.concat(reach(text, fleet -> fleet.supporting(item)), about.body().stream())
                            .toList()));
        }
        Feature feature =
                scope.catalogue().find(text) == null ? Guides.builtIn().find(text) : null;
        Formula formula = state.sets.formula(selection);
        if (feature != null && formula != null) {
            return withControls(
                    text,
                    new FeatureAnswer(scope, feature)
                            .blocks(
                                    vulkan(scope, formula),
                                    name -> !state.sets.overloads(name).isEmpty()),
                    Fact.of(
                            "In your shaders",
                            state.shaders.entries.get().stream()
                                    .flatMap(entry -> entry.features().stream())
                                    .filter(use -> use.feature().equals(feature))
                                    .map(use -> use.site().place())
                                    .distinct()
                                    .map(EntryDetails::brief)
                                    .toList(),
                            Words::plain));
        }
        if (formula != null && formula.definition() != null && scope.catalogue().find(text) == null) {
            return Stream.concat(
                            Stream.of(Section.titled(
                                    Labels.plain(text),
                                    "",
                                    "In the " + Guide.LABEL + ", and not in "
                                            + scope.catalogue().label(),
                                    List.of())),
                            FeatureAnswer.besides(scope, text).stream())
                    .toList();
        }
        List<Overload> overloads = state.sets.overloads(text);
        try {
            return overloads.isEmpty()
                    ? describe(scope, state.sets.calculator.get().formula(text))
                    : List.of(FunctionDetails.of(scope, text, overloads));
        } catch (InputException unknownHere) {
            return List.of(Section.titled(
                    text, "", "Not in " + scope.catalogue().label() + ": " + unknownHere.getMessage(), List.of()));
        }
    }

    /** The answer of {@code show}, with what only the window has loaded. */
    private List<Block> describe(Scope wanted, Formula formula) {
        Scope scope = Guided.scope(wanted, List.of(formula));
        List<Block> further = new ArrayList<>(Merges.in(scope.catalogue(), formula).stream()
                .map(merge -> Line.of(Tone.CAUTION, merge))
                .toList());
        further.add(
                scope.catalogue().hasGuide() ? FeatureAnswer.flags(scope, formula) : FlagsSection.of(scope, formula));
        further.addAll(vulkan(scope, formula));
        List<Block> blocks = withControls(
                formula.text(), new NameAnswer(scope, formula).blocks(state.navigation.tracedPath.get(), further));
        Definition name = formula.definition();
        if (name != null) {
            blocks.add(Fact.of(
                    "Functions that need it",
                    state.sets.calculator.get().functions().needing(name).stream()
                            .map(Overload::name)
                            .distinct()
                            .toList(),
                    Words::name));
        }
        return blocks;
    }

    private List<Block> vulkan(Scope scope, Formula formula) {
        return !state.vulkan.loaded.get()
                ? List.of()
                : Stream.concat(
                                reach(formula.text(), fleet -> new Asks(fleet, scope).onVulkan(formula)),
                                Stream.of(FeatureSection.of(
                                        scope, state.vulkan.items().registry(), formula, state.vulkan.devices)))
                        .toList();
    }

    private Stream<Block> reach(String text, Function<Fleet, @Nullable Split> verdicts) {
        return state.vulkan.fleet.get().stream()
                .flatMap(fleet -> Stream.ofNullable(verdicts.apply(fleet))
                        .map(split -> Shares.section(fleet, split, () -> state.navigation.showReach(text))));
    }

    private List<Block> withControls(String text, List<Block> blocks, Block... first) {
        blocks.addAll(2, List.of(first));
        blocks.add(
                1,
                Line.of(
                        Words.control("pin", new Link.Run(() -> state.sets.togglePin(text))),
                        Words.control("compare", new Link.Run(() -> Menus.compare(state, text))),
                        Words.control("add", new Link.Run(() -> state.sets.addToLine(text))),
                        Words.control("copy", new Link.Copy(text))));
        return blocks;
    }
}
