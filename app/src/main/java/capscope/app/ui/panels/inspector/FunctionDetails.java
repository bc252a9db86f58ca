package capscope.app.ui.panels.inspector;

import capscope.app.drawing.Hue;
import capscope.app.ui.parts.Layouts;
import capscope.app.ui.parts.Links;
import capscope.app.ui.state.AppState;
import capscope.graph.definitions.Definition;
import capscope.graph.functions.FunctionIndex;
import capscope.graph.functions.Overload;
import capscope.graph.support.Formula;
import capscope.graph.text.Prose;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;

/** What the inspector says of a function, and of the functions that need a capability. */
final class FunctionDetails {
    private static final int SHOWN = 8;

    private FunctionDetails() {}

    static List<Node> of(AppState state, String name, List<Overload> overloads) {
        Text title = Layouts.words(name, "large", "strong");
        title.setId("inspector-title");
        List<Node> nodes = new ArrayList<>(
                List.of(Layouts.flow(title), Layouts.paragraph(FunctionIndex.CAVEAT, "muted", "small")));
        overloads.stream()
                .filter(Overload::isPattern)
                .map(Overload::name)
                .distinct()
                .forEach(pattern -> nodes.add(Layouts.paragraph("matches the pattern " + pattern, "small")));
        Formula formula = state.formula(name);
        if (formula != null) {
            state.calculator
                    .get()
                    .remarks(formula)
                    .forEach(remark -> nodes.add(Layouts.paragraph(remark, "small", "ink", Hue.YELLOW.styleClass())));
        }
        if (formula != null && !formula.set().isEmpty()) {
            nodes.addAll(new RequirementDetails(state, formula).nodes());
            nodes.addAll(FlagsSection.of(state, formula));
        }
        VBox list = Links.stack(overloads, SHOWN, overload -> overload(state, overload));
        list.setSpacing(8);
        nodes.add(Layouts.section(Prose.count(overloads.size(), "declaration"), List.of(list)));
        return nodes;
    }

    static List<Node> needing(AppState state, Definition capability) {
        List<String> names = state.calculator.get().functions().needing(capability).stream()
                .map(overload -> overload.key().replaceFirst("#\\d+$", ""))
                .distinct()
                .toList();
        return names.isEmpty()
                ? List.of()
                : List.of(Layouts.section(
                        "Functions that need it",
                        List.of(Links.some(names, SHOWN, name -> Links.name(state, name, name, "code")))));
    }

    private static Node overload(AppState state, Overload overload) {
        Formula requirement = overload.requirement();
        return new VBox(
                Layouts.flow(Links.name(state, Prose.oneLine(overload.signature()), overload.key(), "code")),
                requirement == null || requirement.set().isEmpty()
                        ? Layouts.paragraph(overload.standing(), "small")
                        : Links.names(
                                state,
                                requirement.names().stream()
                                        .map(Definition::name)
                                        .toList(),
                                ", "),
                Layouts.paragraph(new File(overload.file()).getName() + ", line " + overload.line(), "muted", "small"));
    }
}
