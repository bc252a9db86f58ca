package capscope.app.drawing.capabilities;

import capscope.app.drawing.diagram.Arrow;
import capscope.app.drawing.diagram.Diagram;
import capscope.app.drawing.diagram.Vertex;
import capscope.data.guide.Guides;
import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Definition;
import capscope.graph.definitions.Labels;
import capscope.graph.definitions.Versions;
import capscope.graph.guide.Feature;
import capscope.graph.sets.Bits;
import capscope.graph.sets.CapabilitySet;
import capscope.graph.slang.requirements.Formula;
import capscope.graph.support.Scope;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jgrapht.Graph;
import org.jgrapht.graph.DefaultDirectedGraph;
import org.jgrapht.traverse.BreadthFirstIterator;
import org.jspecify.annotations.Nullable;

/** The whole diagram of what a formula needs within a scope. */
final class NeedsDiagram {
    private final Catalogue catalogue;
    private final Formula root;
    private final CapabilitySet set;
    private final Bits atoms;
    private final boolean fold;

    /** The mentions that count, of each name that stays in the diagram. */
    private final Map<Definition, Set<Definition>> mentions = new LinkedHashMap<>();

    private NeedsDiagram(Scope scope, Formula root, boolean fold) {
        this.catalogue = scope.catalogue();
        this.root = root;
        this.fold = fold;
        set = inOwnStage(scope, root).restrict(root.set().spelledOut());
        atoms = set.atoms();
        catalogue.graph().needs(root.names()).stream()
                .sorted(Comparator.comparingInt(Definition::index))
                .forEach(this::consider);
    }

    static Diagram of(Scope scope, Formula root, boolean fold) {
        return new NeedsDiagram(scope, root, fold).diagram(new Vertices(scope));
    }

    /** What a feature needs where another one widens it belongs in that one's diagram, unless that stage is asked for. */
    private static Scope inOwnStage(Scope scope, Formula root) {
        Feature feature = root.definition() == null ? null : Guides.builtIn().find(root.text());
        Definition stage = feature == null || feature.widenedBy().isEmpty() || scope.stage() != Scope.ANY_STAGE
                ? null
                : scope.catalogue().find(feature.stages().get(0));
        return stage == null
                ? scope
                : scope.withStage(scope.catalogue().groups().stageOf(stage));
    }

    /** Called in declaration order, so all that a name mentions has been judged. */
    private void consider(Definition name) {
        if (!survives(name) || (name.isAtom() && !isStage(name) && !atoms.has(name.atom()))) {
            return;
        }
        Set<Definition> used = new LinkedHashSet<>();
        for (List<Definition> term : name.terms()) {
            if (term.stream().allMatch(this::survives)) {
                term.stream().filter(mentions::containsKey).forEach(used::add);
            }
        }
        if (name.isOfGuide()) {
            // A feature lists all that it needs, and one arrow to each is enough.
            Set<Definition> further = new HashSet<>();
            used.forEach(other -> addAllUnder(other, further));
            used.removeAll(further);
        }
        if (name.isAtom() || !used.isEmpty()) {
            mentions.put(name, used);
        }
    }

    private void addAllUnder(Definition name, Set<Definition> found) {
        mentions.getOrDefault(name, Set.of()).stream()
                .filter(other -> !isTarget(other) && found.add(other))
                .forEach(other -> addAllUnder(other, found));
    }

    /** A join can drop a target or a stage, and with it all that is needed only there. */
    private boolean survives(Definition name) {
        return !set.isImpossible() && !catalogue.set(name).isIncompatibleWith(set);
    }

    private boolean isStage(Definition atom) {
        return catalogue.space().stages().keys().has(atom.atom());
    }

    private boolean isTarget(Definition name) {
        return name.isAtom() && catalogue.space().targets().keys().has(name.atom());
    }

    private Versions.@Nullable Family foldedFamily(Definition name) {
        return fold && name.isAtom() ? catalogue.versions().familyOf(name.atom()) : null;
    }

    private Diagram diagram(Vertices vertices) {
        Definition named = root.definition();
        String start = named == null ? root.text() : named.name();
        Graph<String, Arrow> live = new DefaultDirectedGraph<>(null, null, false);
        live.addVertex(start);
        if (named == null) {
            root.names().stream()
                    .filter(mentions::containsKey)
                    .forEach(name -> add(live, new Arrow(start, standIn(name).name(), true)));
        }
        (fold ? folded() : mentions)
                .forEach((user, used) -> used.forEach(other -> add(live, Vertices.link(user, other))));
        List<Vertex> shown = new ArrayList<>();
        List<Arrow> links = new ArrayList<>();
        new BreadthFirstIterator<>(live, start).forEachRemaining(id -> {
            shown.add(
                    named == null && shown.isEmpty()
                            ? new Vertex(id, id, Vertex.Style.PILL, null, true)
                            : vertex(vertices, catalogue.get(id)));
            links.addAll(live.outgoingEdgesOf(id));
        });
        return new Diagram(shown, links, false);
    }

    private static void add(Graph<String, Arrow> graph, Arrow link) {
        graph.addVertex(link.from());
        graph.addVertex(link.to());
        graph.addEdge(link.from(), link.to(), link);
    }

    private Vertex vertex(Vertices vertices, Definition name) {
        Versions.Family family = foldedFamily(name);
        boolean isRoot = name.equals(root.definition());
        return family == null
                ? vertices.of(name, isRoot)
                : vertices.atom(name, requirement(family, name), Vertex.Style.LANDMARK, isRoot);
    }

    /** For a version, the highest of its chain that the root needs. */
    private Definition standIn(Definition name) {
        Versions.Family family = foldedFamily(name);
        return family == null ? name : catalogue.atoms().get(family.highestIn(atoms));
    }

    private Map<Definition, Set<Definition>> folded() {
        Map<Definition, Set<Definition>> edges = new HashMap<>();
        Map<Definition, Definition> standIns = new HashMap<>();
        mentions.forEach((name, used) -> {
            Definition user = standIns.computeIfAbsent(name, this::standIn);
            for (Definition other : used) {
                Definition needed = standIns.computeIfAbsent(other, this::standIn);
                // The lane already says which target an atom is for.
                boolean obvious =
                        (isTarget(user) || (user.isAtom() && isTarget(needed))) && !user.equals(root.definition());
                if (!obvious && !needed.equals(user)) {
                    edges.computeIfAbsent(user, unused -> new LinkedHashSet<>()).add(needed);
                }
            }
        });
        // Folding can close a cycle, but only by an edge to a later name that itself leads on.
        edges.forEach((user, used) -> used.removeIf(other -> other.index() > user.index() && edges.containsKey(other)));
        return edges;
    }

    private String requirement(Versions.Family family, Definition highest) {
        String label = Labels.atom(catalogue, highest.atom());
        boolean everywhere = family.target() < 0
                || set.bands(family.target()).stream()
                        .allMatch(band -> band.atoms().has(highest.atom()));
        return label + (everywhere ? "+" : "+ in some stages");
    }
}
