package capscope.graph.support;

import capscope.graph.definitions.Definition;
import capscope.graph.definitions.Group;
import capscope.graph.sets.Bits;
import capscope.graph.sets.CapabilitySet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which features a profile covers within a scope. */
public final class Coverage {
    private final Scope scope;
    private final List<Definition> features;
    private final List<CapabilitySet> needs = new ArrayList<>();

    public Coverage(Scope scope) {
        this.scope = scope;
        this.features = scope.catalogue().groups().members(Group.FEATURE);
        for (Definition feature : features) {
            needs.add(scope.restrict(scope.catalogue().set(feature)));
        }
    }

    public List<Definition> features() {
        return features;
    }

    /** Positions in {@link #features}. */
    public Bits covered(CapabilitySet profile, int target) {
        BitSet covered = new BitSet();
        CapabilitySet offered = profile.spelledOut();
        for (int feature = 0; feature < needs.size(); feature++) {
            covered.set(feature, offered.covers(needs.get(feature), target));
        }
        return Bits.copyOf(covered);
    }

    /** The first of these profiles that covers a feature, given by its position, or null. */
    public @Nullable Definition firstCovering(List<Definition> ladder, int feature, int target) {
        for (Definition profile : ladder) {
            if (scope.catalogue().set(profile).covers(needs.get(feature), target)) {
                return profile;
            }
        }
        return null;
    }
}
