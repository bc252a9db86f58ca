package capscope.graph.sets;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.graph.sets.GeneratedSets.Sample;
import capscope.graph.sets.NaiveSet.Cell;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class AlgebraPropertiesTest {
    @Property(seed = "2", tries = 200)
    void operationsMatchTheNaiveModel(@ForAll long seed) {
        GeneratedSets sets = new GeneratedSets(seed);
        Sample a = sets.next();
        Sample b = sets.next();
        assertThat(NaiveSet.copyOf(a.set())).isEqualTo(a.model());
        assertThat(NaiveSet.copyOf(a.set().common(b.set()))).isEqualTo(a.model().common(b.model()));
        assertThat(NaiveSet.copyOf(a.set().missingFor(b.set())))
                .isEqualTo(a.model().missingFor(b.model()));
    }

    @Property(seed = "3", tries = 400)
    void relationsMatchTheNaiveModel(@ForAll long seed) {
        GeneratedSets sets = new GeneratedSets(seed);
        Sample a = sets.next();
        Sample b = sets.next();
        Set<Cell> ofA = a.model().cells().keySet();
        Set<Cell> ofB = b.model().cells().keySet();
        Predicate<Cell> holds = cell -> a.model().holds(b.model(), cell);
        assertThat(a.set().implies(b.set())).isEqualTo(ofB.stream().allMatch(holds));
        assertThat(a.set().satisfies(b.set())).isEqualTo(ofA.stream().allMatch(holds));
        assertThat(a.set().meets(b.set())).isEqualTo(ofA.stream().anyMatch(holds));
        assertThat(a.set().isIncompatibleWith(b.set())).isEqualTo(Collections.disjoint(ofA, ofB));
        assertThat(a.set().equals(b.set())).isEqualTo(a.model().equals(b.model()));
        assertThat(a.set().isImpossible()).isEqualTo(ofA.isEmpty());
        Axis targets = a.set().space().targets();
        int target = targets.size() - 1;
        List<Cell> needed = ofB.stream()
                .filter(cell -> cell.target().equals(targets.name(target)))
                .toList();
        assertThat(a.set().covers(b.set(), target))
                .isEqualTo(!needed.isEmpty() && needed.stream().allMatch(holds));
    }

    @Property(seed = "4", tries = 200)
    void joinAndUnionObeyTheirLaws(@ForAll long seed) {
        GeneratedSets sets = new GeneratedSets(seed);
        CapabilitySet a = sets.next().set();
        CapabilitySet b = sets.next().set();
        CapabilitySet c = sets.next().set();
        assertThat(a.join(b)).isEqualTo(b.join(a)).hasSameHashCodeAs(b.join(a));
        assertThat(a.union(b)).isEqualTo(b.union(a));
        assertThat(a.join(b).join(c)).isEqualTo(a.join(b.join(c)));
        assertThat(a.union(b).union(c)).isEqualTo(a.union(b.union(c)));
        assertThat(a.union(a)).isEqualTo(a);
        assertThat(a.join(a.space().empty())).isEqualTo(a);
        assertThat(a.implies(a.space().empty())).isTrue();
        assertThat(a.union(b).implies(a)).isTrue();
        assertThat(a.join(b).satisfies(a)).isTrue();
    }

    @Property(seed = "5", tries = 100)
    void theCompactFormIsMinimalAndInheritsTheRest(@ForAll long seed) {
        CapabilitySet set = new GeneratedSets(seed).next().set();
        Space space = set.space();
        Bits compact = space.compact(set.atoms());
        Bits restored = Bits.NONE;
        for (int atom : compact.toArray()) {
            assertThat(space.inherited(atom).and(compact)).isEqualTo(Bits.of(atom));
            restored = restored.or(space.inherited(atom));
        }
        assertThat(restored.minus(space.stages().keys())).isEqualTo(set.atoms());
    }
}
