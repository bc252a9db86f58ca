package capscope.graph.sets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The keys of the {@code target} or the {@code stage} keyhole, numbered in declaration order. Definitions that lack the
 * keyhole get a single position, named "any", which has no atom.
 */
public final class Axis {
    private final List<String> names;
    private final Bits keys;
    private final int[] keyAtoms;
    private final List<Bits> carried;
    private final Bits all;

    /** {@code carried} gives, for each key, the key's atom and its parents. */
    public Axis(List<String> names, Bits keys, List<Bits> carried) {
        this.names = names.isEmpty() ? List.of("any") : List.copyOf(names);
        this.keys = keys;
        this.keyAtoms = names.isEmpty() ? new int[] {-1} : keys.toArray();
        this.carried = names.isEmpty() ? List.of(Bits.NONE) : List.copyOf(carried);
        this.all = Bits.firstN(keyAtoms.length);
    }

    public int size() {
        return keyAtoms.length;
    }

    public Bits all() {
        return all;
    }

    public String name(int position) {
        return names.get(position);
    }

    public List<String> names() {
        return names;
    }

    public List<String> names(Bits positions) {
        List<String> chosen = new ArrayList<>();
        for (int position : positions.toArray()) {
            chosen.add(names.get(position));
        }
        return chosen;
    }

    /** The position of the key with this exact name, or -1. */
    public int positionOf(String name) {
        return names.indexOf(name);
    }

    /** The position of the first key among these atoms, or -1. */
    public int positionIn(Bits atoms) {
        int key = atoms.and(keys).first();
        return key < 0 ? -1 : Arrays.binarySearch(keyAtoms, key);
    }

    /** The atoms that are keys. */
    public Bits keys() {
        return keys;
    }

    /** A key's atom and its parents. */
    public Bits carried(int position) {
        return carried.get(position);
    }
}
