package capscope.graph.slangc;

import static java.util.Objects.requireNonNull;

import capscope.graph.definitions.Definition;
import capscope.graph.sets.Bits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Picks names that together give some atoms: those with the least surplus, then the fewest, then the earliest declared. */
final class SmallestCover {
    record Candidate(Definition name, Bits gain, int surplus) {}

    /** Past this many steps the search keeps its best cover so far, in which no name is spare either. */
    private static final int MOST_STEPS = 20_000;

    private final Map<Integer, List<Candidate>> giving = new HashMap<>();
    private final Bits wanted;
    private @Nullable List<Candidate> best;
    private int steps;

    private SmallestCover(Bits wanted) {
        this.wanted = wanted;
    }

    /** Null if some atom has no name that gives it. */
    static @Nullable List<Definition> of(Bits wanted, List<Candidate> candidates) {
        Map<Bits, Candidate> pool = new LinkedHashMap<>();
        for (int atom : wanted.toArray()) {
            int least = candidates.stream()
                    .filter(each -> each.gain.has(atom))
                    .mapToInt(Candidate::surplus)
                    .min()
                    .orElse(-1);
            if (least < 0) {
                return null;
            }
            candidates.stream()
                    .filter(each -> each.gain.has(atom) && each.surplus == least)
                    .forEach(each -> pool.putIfAbsent(each.gain, each));
        }
        SmallestCover search = new SmallestCover(wanted);
        List<Candidate> largestFirst = pool.values().stream()
                .sorted(Comparator.comparingInt(each -> -each.gain.size()))
                .toList();
        for (int atom : wanted.toArray()) {
            search.giving.put(
                    atom,
                    largestFirst.stream().filter(each -> each.gain.has(atom)).toList());
        }
        search.search();
        return requireNonNull(search.best).stream().map(Candidate::name).toList();
    }

    /** Depth first, always on the atom that the fewest names give. */
    private void search() {
        record Step(Bits left, List<Candidate> chosen) {}
        Deque<Step> pending = new ArrayDeque<>(List.of(new Step(wanted, List.of())));
        while (!pending.isEmpty() && (best == null || steps++ < MOST_STEPS)) {
            Step step = pending.pop();
            if (step.left.isEmpty()) {
                keepIfBest(step.chosen);
            } else if (best == null || step.chosen.size() < best.size()) {
                List<Candidate> options = Arrays.stream(step.left.toArray())
                        .mapToObj(atom -> requireNonNull(giving.get(atom)))
                        .min(Comparator.comparingInt(List::size))
                        .orElseThrow();
                for (int i = options.size() - 1; i >= 0; i--) {
                    List<Candidate> chosen = new ArrayList<>(step.chosen);
                    chosen.add(options.get(i));
                    pending.push(new Step(step.left.minus(options.get(i).gain), chosen));
                }
            }
        }
    }

    private void keepIfBest(List<Candidate> cover) {
        List<Candidate> lean = new ArrayList<>(cover);
        lean.sort(Comparator.comparingInt(each -> each.name.index()));
        for (int i = lean.size() - 1; i >= 0; i--) {
            Candidate tried = lean.remove(i);
            if (!lean.stream().map(Candidate::gain).reduce(Bits.NONE, Bits::or).hasAll(wanted)) {
                lean.add(i, tried);
            }
        }
        if (best == null
                || lean.size() < best.size()
                || (lean.size() == best.size() && Arrays.compare(indexes(lean), indexes(best)) < 0)) {
            best = lean;
        }
    }

    private static int[] indexes(List<Candidate> cover) {
        return cover.stream().mapToInt(each -> each.name.index()).toArray();
    }
}
