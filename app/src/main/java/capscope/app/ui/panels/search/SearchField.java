package capscope.app.ui.panels.search;

import capscope.app.report.spirv.ItemFacts;
import capscope.app.ui.parts.Layouts;
import capscope.app.ui.parts.Links;
import capscope.app.ui.parts.Suggestions;
import capscope.app.ui.state.AppState;
import capscope.data.capdef.Descriptions;
import capscope.graph.definitions.Definition;
import capscope.graph.definitions.Groups;
import capscope.graph.search.SearchIndex;
import capscope.graph.text.Prose;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.scene.input.KeyCombination;
import org.controlsfx.control.textfield.CustomTextField;

/** Finds names as the user types, and selects the one they pick. */
public final class SearchField extends CustomTextField {
    private static final int MOST = 12;

    private final AppState state;
    private final Suggestions results = new Suggestions(this, 640);
    private final ObjectBinding<SearchIndex<Definition>> names;

    public SearchField(AppState state) {
        this.state = state;
        names = Bindings.createObjectBinding(() -> Descriptions.index(state.catalogue.get()), state.catalogue);
        setId("search");
        setPromptText("Search");
        setAccessibleText("Search");
        setMinWidth(120);
        setMaxWidth(460);
        setRight(Layouts.label(
                KeyCombination.valueOf("Shortcut+K").getDisplayText(), "muted", "small", "shortcut-hint"));
        textProperty().addListener((unused, before, now) -> search());
        setOnAction(event -> search());
    }

    private void search() {
        List<Suggestions.Item> items = new ArrayList<>();
        if (!getText().isBlank()) {
            Stream.of(slangNames(getText()), spirvItems(getText()))
                    .flatMap(List::stream)
                    .sorted(Comparator.comparingInt(SearchIndex.Hit::rank))
                    .limit(MOST)
                    .forEach(hit -> items.add(hit.value()));
        }
        if (items.isEmpty() && !getText().isBlank()) {
            items.add(new Suggestions.Item(
                    "Nothing found", "", "in " + state.catalogue.get().label(), () -> {}));
        }
        results.show(items, localToScene(getLayoutBounds()));
    }

    private List<SearchIndex.Hit<Suggestions.Item>> slangNames(String query) {
        Groups groups = state.catalogue.get().groups();
        return best(
                names.get().find(query),
                name -> suggestion(
                        name.name(), groups.of(name).noun(), Descriptions.of(name), () -> state.select(name.name())));
    }

    private List<SearchIndex.Hit<Suggestions.Item>> spirvItems(String query) {
        return best(
                state.spirv.now().search(query),
                item -> suggestion(
                        item.name(),
                        "SPIR-V " + ItemFacts.kindAndNumber(item),
                        item.aliases().isEmpty() ? "" : "also " + Prose.and(item.aliases()),
                        () -> Links.selectItem(state, item.key())));
    }

    private static <T> List<SearchIndex.Hit<Suggestions.Item>> best(
            List<SearchIndex.Hit<T>> hits, Function<T, Suggestions.Item> suggest) {
        return hits.stream()
                .limit(MOST)
                .map(hit -> new SearchIndex.Hit<>(suggest.apply(hit.value()), hit.rank()))
                .toList();
    }

    private Suggestions.Item suggestion(String text, String kind, String detail, Runnable select) {
        return new Suggestions.Item(text, kind, detail, () -> {
            select.run();
            selectAll();
        });
    }
}
