package capscope.graph.definitions;

import capscope.graph.sets.Bits;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The version chains: atoms that inherit from one another and whose names differ only in a trailing number or two. */
public final class Versions {
    /**
     * One chain, such as {@code _sm_4_0} to {@code _sm_6_10}. A later version has a higher atom number.
     *
     * @param stem the shared start of the names, such as {@code _sm}
     * @param target a position on the target axis, or -1
     */
    public record Family(String stem, int target, Bits atoms) {
        /** The highest version among these atoms, or -1. */
        public int highestIn(Bits some) {
            return some.and(atoms).last();
        }
    }

    private final Catalogue catalogue;
    private final List<Family> families = new ArrayList<>();
    private final Map<Integer, Family> byAtom = new HashMap<>();
    private final Map<Integer, Family> ownByTarget = new HashMap<>();

    Versions(Catalogue catalogue) {
        this.catalogue = catalogue;
        Map<Integer, Integer> rootOf = new HashMap<>();
        Map<Integer, BitSet> chains = new TreeMap<>();
        for (Definition atom : catalogue.atoms()) {
            Definition previous = previousVersion(atom);
            if (previous != null) {
                int root = rootOf.getOrDefault(previous.atom(), previous.atom());
                rootOf.put(atom.atom(), root);
                BitSet chain = chains.computeIfAbsent(root, unused -> new BitSet());
                chain.set(root);
                chain.set(atom.atom());
            }
        }
        chains.forEach((root, chain) ->
                add(new Family(stem(catalogue.space().atomName(root)), catalogue.targetOf(root), Bits.copyOf(chain))));
    }

    private static @Nullable Definition previousVersion(Definition atom) {
        String stem = stem(atom.name());
        if (atom.terms().size() == 1 && !stem.equals(atom.name())) {
            for (Definition parent : atom.terms().get(0)) {
                if (parent.isAtom() && !stem.equals(parent.name()) && stem.equals(stem(parent.name()))) {
                    return parent;
                }
            }
        }
        return null;
    }

    private void add(Family family) {
        families.add(family);
        for (int atom : family.atoms().toArray()) {
            byAtom.put(atom, family);
        }
        // GLSL has a second chain, glsl_spirv, which counts the versions of another target.
        int namedTarget = catalogue
                .space()
                .targets()
                .positionOf(family.stem().substring(family.stem().lastIndexOf('_') + 1));
        if (family.target() >= 0 && (namedTarget < 0 || namedTarget == family.target())) {
            ownByTarget.putIfAbsent(family.target(), family);
        }
    }

    /** A name without its trailing {@code _N} or {@code _N_N}. */
    public static String stem(String name) {
        int end = name.length();
        for (int numbers = 0; numbers < 2; numbers++) {
            int start = end;
            while (start > 0 && Character.isDigit(name.charAt(start - 1))) {
                start--;
            }
            if (start == end || start < 2 || name.charAt(start - 1) != '_') {
                break;
            }
            end = start - 1;
        }
        return name.substring(0, end);
    }

    public List<Family> families() {
        return Collections.unmodifiableList(families);
    }

    public @Nullable Family familyOf(int atom) {
        return byAtom.get(atom);
    }

    /** The chain that counts a target's own versions. */
    public @Nullable Family ownFamily(int target) {
        return ownByTarget.get(target);
    }

    /** The highest version of a target's own chain among these atoms, or -1. */
    public int versionIn(int target, Bits atoms) {
        Family family = ownByTarget.get(target);
        return family == null ? -1 : family.highestIn(atoms);
    }

    /** The public names of a chain's versions, lowest first. */
    public List<Definition> profiles(Family family) {
        List<Definition> profiles = new ArrayList<>();
        for (int atom : family.atoms().toArray()) {
            Definition profile = catalogue.publicTwin(catalogue.atoms().get(atom));
            if (!profile.isInternal()) {
                profiles.add(profile);
            }
        }
        return profiles;
    }
}
