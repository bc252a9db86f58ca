package capscope.graph.support;

import capscope.graph.sets.Band;
import capscope.graph.sets.Bits;
import capscope.graph.sets.CapabilitySet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Two or more formulas side by side on one target. Each side's gains and losses are against the side before it. */
public record Comparison(int target, List<Side> sides) {
    /**
     * One formula on the target.
     *
     * @param version the highest version that any stage needs, or -1
     * @param atoms what any stage needs, without the target's key
     * @param covered positions in {@link Coverage#features}
     */
    public record Side(Formula formula, Bits stages, int version, Bits atoms, Bits covered) {
        public boolean isAvailable() {
            return !stages.isEmpty();
        }
    }

    public static Comparison of(Scope scope, Coverage coverage, List<Formula> formulas, int target) {
        List<Side> sides = new ArrayList<>();
        for (Formula formula : formulas) {
            CapabilitySet set = formula.set().spelledOut().restrictedTo(Bits.of(target), scope.stages());
            Bits atoms = set.atoms().minus(scope.space().targets().carried(target));
            sides.add(new Side(
                    formula,
                    set.stages(target),
                    scope.catalogue().versions().versionIn(target, atoms),
                    atoms,
                    coverage.covered(set, target)));
        }
        return new Comparison(target, sides);
    }

    public Bits gained(int side, Function<Side, Bits> aspect) {
        return side == 0 ? Bits.NONE : aspect.apply(sides.get(side)).minus(aspect.apply(sides.get(side - 1)));
    }

    public Bits lost(int side, Function<Side, Bits> aspect) {
        return side == 0 ? Bits.NONE : aspect.apply(sides.get(side - 1)).minus(aspect.apply(sides.get(side)));
    }

    /** What at least one side has. */
    public Bits inAny(Function<Side, Bits> aspect) {
        return sides.stream().map(aspect).reduce(Bits.NONE, Bits::or);
    }

    /** The stages of a side that need an atom. */
    public Bits stagesNeeding(Side side, int atom) {
        Bits stages = Bits.NONE;
        for (Band band : side.formula().set().bands(target)) {
            stages = band.atoms().has(atom) ? stages.or(band.stages()) : stages;
        }
        return stages.and(side.stages());
    }
}
