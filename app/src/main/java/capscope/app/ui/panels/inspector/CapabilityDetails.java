package capscope.app.ui.panels.inspector;

import capscope.app.drawing.Hue;
import capscope.app.ui.parts.Layouts;
import capscope.app.ui.parts.Links;
import capscope.app.ui.parts.Menus;
import capscope.app.ui.state.AppState;
import capscope.data.capdef.Descriptions;
import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Definition;
import capscope.graph.definitions.Kind;
import capscope.graph.support.Formula;
import capscope.graph.support.Merges;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.jspecify.annotations.Nullable;

/** What the inspector says of a name or an expression. */
final class CapabilityDetails {
    private static final int USERS_SHOWN = 12;

    private final AppState state;
    private final Catalogue catalogue;
    private final Formula formula;

    CapabilityDetails(AppState state, Formula formula) {
        this.state = state;
        this.catalogue = state.catalogue.get();
        this.formula = formula;
    }

    List<Node> nodes() {
        Definition definition = formula.definition();
        List<Node> nodes = new ArrayList<>(List.of(heading(definition)));
        if (definition != null && !Descriptions.of(definition).isEmpty()) {
            nodes.add(Layouts.paragraph(Descriptions.of(definition), "muted"));
        }
        nodes.addAll(new RequirementDetails(state, formula).nodes());
        Merges.in(catalogue, formula)
                .forEach(merge -> nodes.add(Layouts.paragraph(merge, "small", "ink", Hue.YELLOW.styleClass())));
        nodes.addAll(FlagsSection.of(state, formula));
        nodes.addAll(VulkanSection.of(state, formula));
        if (definition == null) {
            nodes.add(Layouts.section(
                    "Names",
                    List.of(Links.names(
                            state,
                            formula.names().stream().map(Definition::name).toList(),
                            ", "))));
        } else {
            nodes.add(definition(definition));
            List<String> users = catalogue.graph().usedBy(definition).stream()
                    .map(Definition::name)
                    .toList();
            nodes.add(Layouts.section(
                    "Used by",
                    List.of(
                            users.isEmpty()
                                    ? Layouts.paragraph("no other definition", "muted")
                                    : Links.some(users, USERS_SHOWN, name -> Links.name(state, name, name, "code")))));
            nodes.addAll(FunctionDetails.needing(state, definition));
        }
        return nodes;
    }

    private Node heading(@Nullable Definition definition) {
        Text title = Layouts.words(formula.text(), formula.text().length() > 24 ? "large" : "title", "strong");
        title.setId("inspector-title");
        Menus.onContext(title, () -> Menus.forName(state, formula.text()));
        String kind = definition == null
                ? "expression"
                : definition.isAtom() ? "atom" : definition.kind().keyword();
        String group =
                definition == null ? "" : catalogue.groups().of(definition).noun() + " · ";
        return new VBox(
                2,
                Layouts.flow(title),
                Layouts.flow(
                        Layouts.words(group + kind + "   ", "muted", "small"),
                        Links.action("pin", () -> state.togglePin(formula.text()), "small"),
                        Layouts.words("   ", "small"),
                        Links.action("compare", () -> state.compare(formula.text()), "small"),
                        Layouts.words("   ", "small"),
                        Links.action("copy", () -> Menus.copy(state, formula.text()), "small")));
    }

    private Node definition(Definition definition) {
        List<Node> lines = new ArrayList<>();
        for (List<Definition> term : definition.terms()) {
            TextFlow line =
                    Links.names(state, term.stream().map(Definition::name).toList(), " + ");
            line.getChildren()
                    .add(
                            0,
                            Layouts.words(
                                    lines.isEmpty() ? definition.kind() == Kind.ALIAS ? "= " : ": " : "| ",
                                    "code",
                                    "muted"));
            lines.add(line);
        }
        String file = catalogue.source().name();
        lines.add(Layouts.paragraph(
                file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1) + ", line "
                        + catalogue.line(definition),
                "muted",
                "small"));
        return Layouts.section("Definition", lines);
    }
}
