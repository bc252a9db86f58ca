package capscope.graph.definitions;

import capscope.graph.sets.Axis;
import capscope.graph.sets.Band;
import capscope.graph.sets.Bits;
import capscope.graph.sets.CapabilitySet;
import capscope.graph.sets.Space;
import java.util.ArrayList;
import java.util.List;
import org.jgrapht.Graph;
import org.jgrapht.GraphPath;
import org.jgrapht.Graphs;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.graph.AsUnmodifiableGraph;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.DirectedAcyclicGraph;
import org.jgrapht.graph.MaskSubgraph;
import org.jgrapht.traverse.BreadthFirstIterator;
import org.jspecify.annotations.Nullable;

/** The DAG with an edge from each name to every name that it mentions: inheritance from an atom, expansion from an alias. */
public final class DefinitionGraph {
    private final Catalogue catalogue;
    private final Graph<Definition, DefaultEdge> dag = new DirectedAcyclicGraph<>(DefaultEdge.class);

    DefinitionGraph(Catalogue catalogue) {
        this.catalogue = catalogue;
        // Users come before what they mention, so no edge makes JGraphT reorder its vertices.
        List<Definition> definitions = catalogue.definitions();
        for (int i = definitions.size() - 1; i >= 0; i--) {
            dag.addVertex(definitions.get(i));
        }
        for (Definition user : definitions) {
            for (List<Definition> term : user.terms()) {
                term.forEach(used -> dag.addEdge(user, used));
            }
        }
    }

    /** A read-only view for JGraphT's algorithms. */
    public Graph<Definition, DefaultEdge> dag() {
        return new AsUnmodifiableGraph<>(dag);
    }

    /** The names that a definition mentions, in its own order. */
    public List<Definition> needs(Definition definition) {
        return Graphs.successorListOf(dag, definition);
    }

    /** The definitions that mention a name, in declaration order. */
    public List<Definition> usedBy(Definition definition) {
        return Graphs.predecessorListOf(dag, definition);
    }

    /** A definition and all that it reaches, nearest first. */
    public List<Definition> reachableFrom(Definition definition) {
        List<Definition> reached = new ArrayList<>();
        new BreadthFirstIterator<>(dag, definition).forEachRemaining(reached::add);
        return reached;
    }

    /**
     * The shortest chain of definitions that brings an atom into a set, from one of the set's names to the atom, or null
     * if none does. A mention counts only if its term survives in a cell that has the atom: a join can drop a target, and
     * with it all that a name needs there.
     */
    public @Nullable List<Definition> why(List<Definition> names, CapabilitySet set, Definition atom) {
        List<Definition> shortest = null;
        Space space = catalogue.space();
        int ownStage = space.stages().positionIn(Bits.of(atom.atom()));
        for (int target = 0; target < space.targets().size(); target++) {
            for (Band band : set.bands(target)) {
                for (int stage : band.stages().toArray()) {
                    if (stage == ownStage || band.atoms().has(atom.atom())) {
                        for (Definition name : names) {
                            List<Definition> path = pathInCell(name, atom, target, stage);
                            shortest = path != null && (shortest == null || path.size() < shortest.size())
                                    ? path
                                    : shortest;
                        }
                    }
                }
            }
        }
        return shortest;
    }

    private @Nullable List<Definition> pathInCell(Definition from, Definition atom, int target, int stage) {
        if (!brings(from, atom, target, stage)) {
            return null;
        }
        Graph<Definition, DefaultEdge> live = new MaskSubgraph<>(
                dag,
                vertex -> false,
                edge -> !brings(dag.getEdgeTarget(edge), atom, target, stage) || !mentionSurvives(edge, target, stage));
        GraphPath<Definition, DefaultEdge> path = BFSShortestPath.findPathBetween(live, from, atom);
        return path == null ? null : path.getVertexList();
    }

    private boolean brings(Definition name, Definition atom, int target, int stage) {
        Space space = catalogue.space();
        for (Bits atoms : name.alternatives()) {
            if (atoms.has(atom.atom())
                    && allows(space.targets(), atoms, target)
                    && allows(space.stages(), atoms, stage)) {
                return true;
            }
        }
        return false;
    }

    private static boolean allows(Axis axis, Bits atoms, int position) {
        int only = axis.positionIn(atoms);
        return only < 0 || only == position;
    }

    private boolean mentionSurvives(DefaultEdge edge, int target, int stage) {
        return dag.getEdgeSource(edge).terms().stream()
                .anyMatch(term -> term.contains(dag.getEdgeTarget(edge))
                        && term.stream()
                                .map(catalogue::set)
                                .allMatch(part -> part.isEmpty() || part.atoms(target, stage) != null));
    }
}
