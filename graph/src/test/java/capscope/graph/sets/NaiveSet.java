package capscope.graph.sets;

import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Definition;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The rules for sets, written as plainly as possible: a map from each cell to the names of its atoms. */
record NaiveSet(Map<Cell, Set<String>> cells) {
    record Cell(String target, String stage) {}

    /** Puts each of a name's alternatives into every cell that it allows, with the cell's keys and their parents. */
    static NaiveSet ofName(Catalogue catalogue, Definition name) {
        Space space = catalogue.space();
        Map<Cell, Set<String>> cells = new HashMap<>();
        for (Bits alternative : name.alternatives()) {
            List<String> atoms = space.atomNames(alternative);
            for (String target : allowed(space.targets(), atoms)) {
                for (String stage : allowed(space.stages(), atoms)) {
                    Set<String> cell = cells.computeIfAbsent(new Cell(target, stage), unused -> new HashSet<>());
                    cell.addAll(atoms);
                    cell.addAll(
                            space.atomNames(catalogue.get(target).alternatives().get(0)));
                    cell.addAll(
                            space.atomNames(catalogue.get(stage).alternatives().get(0)));
                    cell.remove(stage);
                }
            }
        }
        return new NaiveSet(cells);
    }

    private static List<String> allowed(Axis axis, List<String> atoms) {
        List<String> keys = axis.names().stream().filter(atoms::contains).toList();
        return keys.isEmpty() ? axis.names() : keys;
    }

    static NaiveSet copyOf(CapabilitySet set) {
        Space space = set.space();
        Map<Cell, Set<String>> cells = new HashMap<>();
        for (int target = 0; target < space.targets().size(); target++) {
            for (int stage = 0; stage < space.stages().size(); stage++) {
                Bits atoms = set.atoms(target, stage);
                if (atoms != null) {
                    cells.put(
                            new Cell(
                                    space.targets().name(target), space.stages().name(stage)),
                            new HashSet<>(space.atomNames(atoms)));
                }
            }
        }
        return new NaiveSet(cells);
    }

    NaiveSet union(NaiveSet other) {
        Map<Cell, Set<String>> united = new HashMap<>();
        for (NaiveSet operand : List.of(this, other)) {
            operand.cells.forEach((cell, atoms) ->
                    united.computeIfAbsent(cell, unused -> new HashSet<>()).addAll(atoms));
        }
        return new NaiveSet(united);
    }

    NaiveSet join(NaiveSet other, Set<String> clashingPair) {
        Map<Cell, Set<String>> joined = union(other).cells;
        joined.keySet().retainAll(cells.keySet());
        joined.keySet().retainAll(other.cells.keySet());
        joined.values().removeIf(atoms -> atoms.containsAll(clashingPair));
        return new NaiveSet(joined);
    }

    NaiveSet common(NaiveSet other) {
        Map<Cell, Set<String>> shared = union(other).cells;
        shared.keySet().removeIf(cell -> !cells.containsKey(cell) || !other.cells.containsKey(cell));
        shared.forEach((cell, atoms) -> {
            atoms.retainAll(cells.get(cell));
            atoms.retainAll(other.cells.get(cell));
        });
        return new NaiveSet(shared);
    }

    NaiveSet missingFor(NaiveSet needed) {
        Map<Cell, Set<String>> missing = needed.union(needed).cells;
        missing.forEach((cell, atoms) -> atoms.removeAll(cells.getOrDefault(cell, Set.of())));
        return new NaiveSet(missing);
    }

    /** Whether both have the cell, and this set has at least the other's atoms in it. */
    boolean holds(NaiveSet other, Cell cell) {
        return cells.containsKey(cell)
                && other.cells.containsKey(cell)
                && cells.get(cell).containsAll(other.cells.get(cell));
    }
}
