package capscope.app.ui.panels.inspector;

import capscope.app.report.spirv.ItemFacts;
import capscope.app.ui.parts.Layouts;
import capscope.app.ui.parts.Links;
import capscope.app.ui.parts.Menus;
import capscope.app.ui.state.AppState;
import capscope.graph.items.ItemRelations;
import capscope.graph.spirv.Grammar;
import capscope.graph.spirv.Item;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.Registry;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;

/** What the inspector says of a SPIR-V item. */
final class ItemDetails {
    private static final int SHOWN = 12;

    private ItemDetails() {}

    static List<Node> of(AppState state, String key) {
        Registry registry = state.spirv.now().registry();
        Grammar grammar = registry.grammar();
        Item item = grammar.byKey(key);
        if (item == null) {
            return List.of(Layouts.paragraph(key, "title"), Layouts.paragraph("Not in " + grammar.label(), "muted"));
        }
        Text title = Layouts.words(item.name(), item.name().length() > 24 ? "large" : "title", "strong");
        title.setId("inspector-title");
        List<Node> nodes = new ArrayList<>();
        nodes.add(new VBox(
                2,
                Layouts.flow(title),
                Layouts.flow(
                        Layouts.words("SPIR-V · " + ItemFacts.kindAndNumber(item) + "   ", "muted", "small"),
                        Links.action("copy", () -> Menus.copy(state, item.name()), "small"))));
        if (!item.aliases().isEmpty()) {
            nodes.add(Layouts.paragraph("Also called " + Prose.and(item.aliases()), "muted"));
        }
        nodes.add(Layouts.section("Versions", List.of(Layouts.paragraph(ItemFacts.versions(item)))));
        for (ItemFacts.Related related : ItemFacts.related(grammar, item)) {
            nodes.add(Layouts.section(
                    related.title(),
                    List.of(
                            related.items().isEmpty()
                                    ? Layouts.paragraph(related.otherwise(), "muted")
                                    : Links.some(related.items(), SHOWN, other -> Links.item(state, other)))));
        }
        nodes.add(VulkanSection.of(state, registry, item));
        List<String> slang = ItemRelations.slangNames(state.catalogue.get(), grammar, item);
        nodes.add(Layouts.section(
                "Slang names",
                List.of(
                        slang.isEmpty()
                                ? Layouts.paragraph("no atom stands for it", "muted")
                                : Links.some(slang, SHOWN, name -> Links.name(state, name, name, "code")))));
        nodes.add(Layouts.paragraph(registry.label(), "muted", "small"));
        return nodes;
    }
}
