package capscope.app.ui.panels.search;

import capscope.app.answers.spirv.ItemAnswer;
import capscope.app.ui.controls.Layouts;
import capscope.app.ui.controls.Suggestions;
import capscope.app.ui.state.AppState;
import capscope.data.capdef.Descriptions;
import capscope.data.guide.Guides;
import capscope.graph.definitions.Definition;
import capscope.graph.definitions.Group;
import capscope.graph.definitions.Groups;
import capscope.graph.guide.Feature;
import capscope.graph.guide.FeatureSearch;
import capscope.graph.guide.Level;
import capscope.graph.guide.Timeline;
import capscope.graph.search.SearchIndex;
import capscope.graph.text.Names;
import capscope.graph.text.Prose;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCombination;
import org.controlsfx.control.textfield.CustomTextField;

/** Finds names as the user types, and selects the one they pick. */
public final class SearchField extends CustomTextField {
    private static final int MOST = 12;
    private static final int MOST_FEATURES = 6;
    private static final int BEFORE_FEATURES = -2;
    private static final int LONGEST_SEARCH = 40;

    private final AppState state;
    private final Suggestions results = new Suggestions(this, 640);
    private final ObjectBinding<SearchIndex<Definition>> names;

    private final List<Suggestions.Item> waysToFunctions;

    public SearchField(AppState state, Runnable openCheckout, Runnable downloadRelease) {
        waysToFunctions = List.of(
                new Suggestions.Item("Open a Slang checkout…", "", "to search its functions too", openCheckout),
                new Suggestions.Item("Download a Slang release…", "", "to search its functions too", downloadRelease));
        this.state = state;
        names = Bindings.createObjectBinding(
                () -> Descriptions.index(state.definitions.catalogue.get()), state.definitions.catalogue);
        setId("search");
        setPromptText("Search features and names, or paste an error");
        setAccessibleText("Search");
        setMinWidth(120);
        setMaxWidth(460);
        setRight(Layouts.label(
                KeyCombination.valueOf("Shortcut+K").getDisplayText(), "muted", "small", "shortcut-hint"));
        textProperty().addListener((unused, before, now) -> search());
        setOnAction(event -> search());
    }

    /** A message or a log goes to the Errors tab with its line ends, which the field would drop. */
    @Override
    public void paste() {
        String text = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "")
                .strip();
        if (text.contains("\n") || (text.length() > LONGEST_SEARCH && text.contains(" "))) {
            clear();
            state.logs.explain(text);
        } else {
            super.paste();
        }
    }

    private List<SearchIndex.Hit<Suggestions.Item>> functions(String query) {
        return best(
                state.sets.calculator.get().functions().search(query).stream()
                        .filter(hit -> !state.sets.overloads(hit.value()).isEmpty())
                        .limit(MOST)
                        .toList(),
                name -> suggestion(
                        name,
                        "function",
                        state.sets.overloads(name).get(0).signature(),
                        () -> state.navigation.select(name)));
    }

    private void search() {
        List<Suggestions.Item> items = new ArrayList<>();
        List<SearchIndex.Hit<Suggestions.Item>> level = level(getText());
        List<FeatureSearch.Match> matches = Guides.builtIn().search(getText());
        if (!getText().isBlank()) {
            Stream.of(level, features(matches), slangNames(getText()), functions(getText()), spirvItems(getText()))
                    .flatMap(List::stream)
                    .sorted(Comparator.comparingInt(SearchIndex.Hit::rank))
                    .limit(MOST)
                    .forEach(hit -> items.add(hit.value()));
        }
        // A near miss among the capabilities may still be a function's exact name.
        String typed = Names.fold(getText());
        boolean foundNoName = typed.length() > 2
                && level.isEmpty()
                && matches.stream().allMatch(FeatureSearch.Match::related)
                && items.stream().noneMatch(item -> Names.fold(item.text()).startsWith(typed));
        if (items.isEmpty() && !getText().isBlank()) {
            items.add(new Suggestions.Item(
                    "Nothing found",
                    "",
                    "in " + state.definitions.catalogue.get().label(),
                    () -> {}));
        }
        if (getText().length() > LONGEST_SEARCH && getText().contains(" ")) {
            items.add(0, new Suggestions.Item("Explain this message", "", "", () -> state.logs.explain(getText())));
        } else if (foundNoName && state.sets.calculator.get().functions().isEmpty()) {
            items.addAll(waysToFunctions);
        }
        results.show(items, localToScreen(getLayoutBounds()));
    }

    private List<SearchIndex.Hit<Suggestions.Item>> level(String query) {
        Level level = Level.typed(query);
        // Slang's own name for it is found anyway.
        return level == null || state.definitions.catalogue.get().find(query.strip()) != null
                ? List.of()
                : List.of(new SearchIndex.Hit<>(
                        suggestion(
                                level.profile(),
                                "profile",
                                level.label() + " adds "
                                        + Prose.some(
                                                Timeline.added(Guides.builtIn(), level).stream()
                                                        .map(Feature::title)
                                                        .toList(),
                                                3),
                                () -> state.navigation.select(level.profile())),
                        BEFORE_FEATURES));
    }

    /** A feature comes before all else that matches as closely. */
    private List<SearchIndex.Hit<Suggestions.Item>> features(List<FeatureSearch.Match> matches) {
        return matches.stream()
                .limit(MOST_FEATURES)
                .map(match -> new SearchIndex.Hit<>(
                        suggestion(
                                match.feature().title(),
                                match.related()
                                        ? Suggestions.RELATED
                                        : match.feature().topic(),
                                match.feature().summary(),
                                () -> state.navigation.select(match.feature().id())),
                        switch (match.closeness()) {
                            case EXACT -> -1;
                            case PARTIAL -> SearchIndex.INEXACT - 1;
                            case RELATED -> SearchIndex.RELATED - 1;
                        }))
                .toList();
    }

    /** A name that is typed exactly is what the user wants. */
    private List<SearchIndex.Hit<Suggestions.Item>> slangNames(String query) {
        Groups groups = state.definitions.catalogue.get().groups();
        return best(
                        names.get().find(query),
                        name -> suggestion(
                                name.name(),
                                "Slang "
                                        + (groups.of(name) == Group.FEATURE
                                                ? "name"
                                                : groups.of(name).noun()),
                                Descriptions.of(name),
                                () -> state.navigation.select(name.name())))
                .stream()
                .map(hit -> hit.value().text().equals(query.strip()) && !isWordForFeature(query)
                        ? new SearchIndex.Hit<>(hit.value(), BEFORE_FEATURES)
                        : hit)
                .toList();
    }

    private static boolean isWordForFeature(String query) {
        return Guides.builtIn().features().stream()
                .anyMatch(feature -> feature.title().equalsIgnoreCase(query.strip())
                        || feature.also().contains(query.strip()));
    }

    private List<SearchIndex.Hit<Suggestions.Item>> spirvItems(String query) {
        return best(
                state.vulkan.items().search(query),
                item -> suggestion(
                        item.name(),
                        "SPIR-V " + ItemAnswer.kindAndNumber(item),
                        item.aliases().isEmpty() ? "" : "also " + Prose.and(item.aliases()),
                        () -> state.navigation.selectItem(item.key())));
    }

    private static <T> List<SearchIndex.Hit<Suggestions.Item>> best(
            List<SearchIndex.Hit<T>> hits, Function<T, Suggestions.Item> suggest) {
        return hits.stream()
                .limit(MOST)
                .map(hit -> new SearchIndex.Hit<>(
                        hit.rank() < SearchIndex.RELATED
                                ? suggest.apply(hit.value())
                                : suggest.apply(hit.value()).asRelated(),
                        hit.rank()))
                .toList();
    }

    private Suggestions.Item suggestion(String text, String kind, String detail, Runnable select) {
        return new Suggestions.Item(text, kind, detail, () -> {
            select.run();
            state.navigation.showInspector();
            selectAll();
        });
    }
}
