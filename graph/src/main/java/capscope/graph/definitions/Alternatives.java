package capscope.graph.definitions;

import capscope.graph.sets.Bits;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/**
 * The {@code +} and {@code |} of a definition file, on ordered lists of alternatives. Order is part of the answer,
 * because {@code |} merges with the first match only, so a removal reorders a list just as Slang's generator does.
 */
final class Alternatives {
    /** Atoms, with the target key and stage key among them, or -1. */
    record Alternative(Bits atoms, int target, int stage) {
        static final Comparator<Alternative> ORDER = (a, b) -> a.atoms.compareTo(b.atoms);

        boolean sharesCellWith(Alternative other) {
            return (target < 0 || other.target < 0 || target == other.target)
                    && (stage < 0 || other.stage < 0 || stage == other.stage);
        }

        boolean contains(Alternative other) {
            return (other.target < 0 || target == other.target)
                    && (other.stage < 0 || stage == other.stage)
                    && atoms.hasAll(other.atoms);
        }

        Alternative with(Alternative other) {
            return new Alternative(atoms.or(other.atoms), Math.max(target, other.target), Math.max(stage, other.stage));
        }
    }

    /** A join whose result has two alternatives in one cell, neither containing the other. */
    static final class Ambiguous extends RuntimeException {
        final Bits first;
        final Bits second;

        Ambiguous(Bits first, Bits second) {
            this.first = first;
            this.second = second;
        }
    }

    static final class TooLarge extends RuntimeException {
        TooLarge(String message) {
            super(message);
        }
    }

    /** What looking at an alternative costs beside its words; without it, many small ones would be refused late. */
    private static final int STEPS_PER_VISIT = 12;

    private final Collection<Bits> furtherKeyholes;
    private long work;

    /** {@code furtherKeyholes} is a live view: it grows as keys are declared. */
    Alternatives(Collection<Bits> furtherKeyholes) {
        this.furtherKeyholes = furtherKeyholes;
    }

    /** {@code left + right}; empty if both have alternatives and every pair clashes. */
    List<Alternative> join(List<Alternative> left, List<Alternative> right) {
        if (left.isEmpty() || right.isEmpty()) {
            return left.isEmpty() ? right : left;
        }
        List<Alternative> result = new ArrayList<>();
        for (Alternative a : left) {
            spend(right.size());
            for (Alternative b : right) {
                if (a.sharesCellWith(b)) {
                    addJoined(result, a.with(b));
                }
            }
        }
        return result;
    }

    private void addJoined(List<Alternative> result, Alternative joined) {
        spendOnScan(result, joined);
        if (clashesFurther(joined)) {
            return;
        }
        int before = result.size();
        for (int i = 0; i < result.size(); ) {
            if (joined.contains(result.get(i))) {
                swapOut(result, i);
            } else {
                i++;
            }
        }
        if (result.size() == before) {
            for (Alternative present : result) {
                if (present.contains(joined)) {
                    return;
                }
                if (present.sharesCellWith(joined)) {
                    throw new Ambiguous(present.atoms(), joined.atoms());
                }
            }
        }
        result.add(joined);
    }

    /** Turns {@code union} into {@code union | term}. */
    void unite(List<Alternative> union, List<Alternative> term) {
        List<Alternative> merged = new ArrayList<>();
        for (Alternative added : term) {
            spendOnScan(union, added);
            if (clashesFurther(added) || anyContains(union, added)) {
                continue;
            }
            int partner = 0;
            while (partner < union.size() && !union.get(partner).sharesCellWith(added)) {
                partner++;
            }
            if (partner < union.size()) {
                merged.add(union.get(partner).with(added));
            } else {
                union.add(added);
            }
        }
        if (!merged.isEmpty()) {
            union.addAll(merged);
            removeContained(union);
        }
    }

    private static boolean anyContains(List<Alternative> list, Alternative wanted) {
        for (Alternative present : list) {
            if (present.contains(wanted)) {
                return true;
            }
        }
        return false;
    }

    private void removeContained(List<Alternative> list) {
        for (int keeper = 0; keeper < list.size(); keeper++) {
            Alternative kept = list.get(keeper);
            spendOnScan(list, kept);
            for (int i = 0; i < list.size(); ) {
                if (i == keeper || !kept.contains(list.get(i))) {
                    i++;
                } else if (i > keeper) {
                    swapOut(list, i);
                } else {
                    list.remove(i);
                    keeper--;
                }
            }
        }
    }

    private static void swapOut(List<Alternative> list, int index) {
        list.set(index, list.get(list.size() - 1));
        list.remove(list.size() - 1);
    }

    private boolean clashesFurther(Alternative alternative) {
        for (Bits keys : furtherKeyholes) {
            if (alternative.atoms().and(keys).size() > 1) {
                return true;
            }
        }
        return false;
    }

    private void spendOnScan(List<Alternative> list, Alternative alternative) {
        if (list.size() > Limits.ALTERNATIVES_PER_NAME) {
            throw new TooLarge("it has more than " + Limits.ALTERNATIVES_PER_NAME + " alternatives");
        }
        spend((long) (list.size() + furtherKeyholes.size() + 1)
                * (alternative.atoms().weight() + STEPS_PER_VISIT));
    }

    private void spend(long steps) {
        work += steps;
        if (work > Limits.EXPANSION_WORK) {
            throw new TooLarge("expanding the file takes more than " + Limits.EXPANSION_WORK + " steps");
        }
    }
}
