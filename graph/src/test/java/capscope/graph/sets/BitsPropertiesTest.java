package capscope.graph.sets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class BitsPropertiesTest {
    @Property(seed = "1", tries = 500)
    void behavesAsASortedSet(
            @ForAll @Size(max = 6) Set<@IntRange(max = 300) Integer> left,
            @ForAll @Size(max = 6) Set<@IntRange(max = 300) Integer> right) {
        Bits a = bits(left.stream());
        Bits b = bits(right.stream());
        assertThat(a.toArray()).isEqualTo(sorted(left));
        assertThat(a.last()).isEqualTo(Arrays.stream(sorted(left)).max().orElse(-1));
        assertThat(a.or(b)).isEqualTo(bits(Stream.concat(left.stream(), right.stream())));
        assertThat(a.and(b)).isEqualTo(bits(left.stream().filter(right::contains)));
        assertThat(a.minus(b)).isEqualTo(bits(left.stream().filter(member -> !right.contains(member))));
        assertThat(a.hasAll(b)).isEqualTo(left.containsAll(right));
        assertThat(a.intersects(b)).isEqualTo(!Collections.disjoint(left, right));
        assertThat(Integer.signum(a.compareTo(b)))
                .isEqualTo(Integer.signum(Arrays.compare(sorted(left), sorted(right))));
    }

    private static Bits bits(Stream<Integer> members) {
        BitSet set = new BitSet();
        members.forEach(set::set);
        return Bits.copyOf(set);
    }

    private static int[] sorted(Set<Integer> members) {
        return members.stream().mapToInt(Integer::intValue).sorted().toArray();
    }
}
