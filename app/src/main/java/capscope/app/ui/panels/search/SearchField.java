package capscope.app.ui.panels.search;

import capscope.app.ui.parts.Layouts;
import capscope.app.ui.parts.Suggestions;
import capscope.app.ui.state.AppState;
import capscope.data.capdef.Descriptions;
import capscope.graph.definitions.Definition;
import capscope.graph.definitions.Groups;
import capscope.graph.search.SearchIndex;
import java.util.ArrayList;
import java.util.List;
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
        Groups groups = state.catalogue.get().groups();
        names.get().find(getText()).stream()
                .limit(MOST)
                .map(SearchIndex.Hit::value)
                .forEach(name -> items.add(new Suggestions.Item(
                        name.name(), groups.of(name).noun(), Descriptions.of(name), () -> pick(name.name()))));
        if (items.isEmpty() && !getText().isBlank()) {
            items.add(new Suggestions.Item(
                    "Nothing found", "", "in " + state.catalogue.get().label(), () -> {}));
        }
        results.show(items, localToScene(getLayoutBounds()));
    }

    private void pick(String name) {
        state.select(name);
        selectAll();
    }
}
