package capscope.graph.sets;

import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An immutable map from cells, each a target and a stage, to atoms. A set with no cells is impossible, except for the
 * empty requirement, which holds everywhere and relates to other sets as it does in Slang's compiler.
 */
public final class CapabilitySet {
    private final Space space;
    private final Band[][] rows;
    private final boolean empty;

    /** Bit {@code target % 64} of each target that has cells: a one-word test that settles most questions. */
    private final long targetHint;

    /** A bit for each target that has cells in all stages; none if there are too many targets for a bit to name one. */
    private final long everyStageHint;

    CapabilitySet(Space space, Band[][] rows) {
        this(space, rows, false);
    }

    private CapabilitySet(Space space, Band[][] rows, boolean empty) {
        this.space = space;
        this.rows = rows;
        this.empty = empty;
        long hint = 0;
        long everyStage = 0;
        for (int target = 0; target < rows.length; target++) {
            hint |= rows[target].length == 0 ? 0 : 1L << target;
            everyStage |= rows[target].length == 1
                            && rows[target][0].stages().hasAll(space.stages().all())
                    ? 1L << target
                    : 0;
        }
        this.targetHint = hint;
        this.everyStageHint = rows.length > Long.SIZE ? 0 : everyStage;
    }

    static CapabilitySet empty(Space space) {
        Band[][] rows = new Band[space.targets().size()][];
        Arrays.fill(rows, Bands.NONE);
        return new CapabilitySet(space, rows, true);
    }

    public Space space() {
        return space;
    }

    /** Whether this is the empty requirement. */
    public boolean isEmpty() {
        return empty;
    }

    /** Whether no target and stage can meet this set. */
    public boolean isImpossible() {
        return targetHint == 0 && !empty;
    }

    /** This set, or for the empty requirement the set of all cells, each with no more than its keys. */
    public CapabilitySet spelledOut() {
        return empty ? space.setOf(List.of(Bits.NONE)) : this;
    }

    public List<Band> bands(int target) {
        return List.of(rows[target]);
    }

    public boolean hasTarget(int target) {
        return rows[target].length > 0;
    }

    public Bits stages(int target) {
        return Bands.stagesOf(rows[target]);
    }

    /** The atoms of one cell without its stage's key, or null if this set lacks the cell. */
    public @Nullable Bits atoms(int target, int stage) {
        for (Band band : rows[target]) {
            if (band.stages().has(stage)) {
                return band.atoms();
            }
        }
        return null;
    }

    /** The atoms of all cells, without the stages' keys. */
    public Bits atoms() {
        Bits atoms = Bits.NONE;
        for (Band[] row : rows) {
            for (Band band : row) {
                atoms = atoms.or(band.atoms());
            }
        }
        return atoms;
    }

    /** The cells on these targets and stages. */
    public CapabilitySet restrictedTo(Bits targets, Bits stages) {
        if (empty) {
            return this;
        }
        Bits unwanted = space.stages().all().minus(stages);
        Band[][] kept = new Band[rows.length][];
        for (int target = 0; target < rows.length; target++) {
            Band[] row = targets.has(target) ? rows[target] : Bands.NONE;
            kept[target] = unwanted.isEmpty() ? row : Bands.normalised(Bands.outside(row, unwanted));
        }
        return new CapabilitySet(space, kept);
    }

    /** {@code this + other}: the cells that both have, atoms united, without those whose atoms then clash. */
    public CapabilitySet join(CapabilitySet other) {
        requireSameSpace(other);
        if (empty || other.empty) {
            return empty ? other : this;
        }
        Band[][] joined = new Band[rows.length][];
        for (int target = 0; target < rows.length; target++) {
            Band[] row = Bands.join(rows[target], other.rows[target]);
            joined[target] = space.hasFurtherKeyholes() ? withoutClashes(row) : row;
        }
        return new CapabilitySet(space, joined);
    }

    private Band[] withoutClashes(Band[] row) {
        return Arrays.stream(row)
                .filter(band -> space.furtherClash(band.atoms()).isEmpty())
                .toArray(Band[]::new);
    }

    /** {@code this | other}: the cells that either has, atoms united. */
    public CapabilitySet union(CapabilitySet other) {
        if (empty || other.empty) {
            return join(other);
        }
        return byRow(other, Bands::union);
    }

    /** The cells that both have, each with the atoms that both have. */
    public CapabilitySet common(CapabilitySet other) {
        if (empty && other.empty) {
            return this;
        }
        return spelledOut().byRow(other.spelledOut(), (a, b) -> Bands.normalised(Bands.pairs(a, b, Bits::and)));
    }

    /**
     * The cells of {@code needed}, each with the atoms that this set lacks there: all of them, the target's key too,
     * where this set lacks the cell. The result lists atoms and is no requirement, since it lacks their parents.
     */
    public CapabilitySet missingFor(CapabilitySet needed) {
        if (needed.empty) {
            return needed;
        }
        return spelledOut().byRow(needed, (has, needs) -> {
            List<Band> bands = Bands.pairs(needs, has, Bits::minus);
            bands.addAll(Bands.outside(needs, Bands.stagesOf(has)));
            return Bands.normalised(bands);
        });
    }

    private CapabilitySet byRow(CapabilitySet other, BinaryOperator<Band[]> combine) {
        requireSameSpace(other);
        Band[][] combined = new Band[rows.length][];
        for (int target = 0; target < rows.length; target++) {
            combined[target] = combine.apply(rows[target], other.rows[target]);
        }
        return new CapabilitySet(space, combined);
    }

    /** Whether this set has every cell of {@code other}, with at least its atoms. */
    public boolean implies(CapabilitySet other) {
        requireSameSpace(other);
        if (empty || other.empty) {
            return other.empty;
        }
        return (other.targetHint & ~targetHint) == 0 && holdsWhereShared(other) && hasCellsOf(other);
    }

    /** Whether a caller with this set may call {@code callee}. A caller with no attribute may call anything. */
    public boolean satisfies(CapabilitySet callee) {
        requireSameSpace(callee);
        return empty || callee.empty || (callee.hasCellsOf(this) && holdsWhereShared(callee));
    }

    /** Whether this set has at least the atoms of {@code other} in some cell that both have. */
    public boolean meets(CapabilitySet other) {
        requireSameSpace(other);
        for (int target = 0; target < rows.length; target++) {
            for (Band have : rows[target]) {
                for (Band need : other.rows[target]) {
                    if (have.stages().intersects(need.stages()) && have.atoms().hasAll(need.atoms())) {
                        return true;
                    }
                }
            }
        }
        return other.empty;
    }

    /** Whether the two share no cell. */
    public boolean isIncompatibleWith(CapabilitySet other) {
        requireSameSpace(other);
        long shared = targetHint & other.targetHint;
        if (shared == 0) {
            return !empty && !other.empty;
        }
        return (shared & (everyStageHint | other.everyStageHint)) == 0 && sharesNoStage(other, shared);
    }

    private boolean sharesNoStage(CapabilitySet other, long shared) {
        for (int target = Long.numberOfTrailingZeros(shared); target < rows.length; target++) {
            for (Band a : rows[target]) {
                for (Band b : other.rows[target]) {
                    if (a.stages().intersects(b.stages())) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /** Whether {@code feature} has cells on the target and this profile has at least its atoms in each one. */
    public boolean covers(CapabilitySet feature, int target) {
        requireSameSpace(feature);
        return feature.empty
                || (feature.hasTarget(target)
                        && Bands.holdsWhereShared(rows[target], feature.rows[target])
                        && stages(target).hasAll(feature.stages(target)));
    }

    /**
     * Whether this set suits one cell of {@code on} better than {@code rival}. One that {@code on} covers beats one that it
     * does not; of two covered, more atoms wins; then the higher rank among the atoms that differ.
     */
    public boolean isBetterThan(CapabilitySet rival, CapabilitySet on, int target, int stage) {
        requireSameSpace(rival);
        requireSameSpace(on);
        Bits offered = on.atoms(target, stage);
        Bits mine = spelledOut().atoms(target, stage);
        Bits theirs = rival.spelledOut().atoms(target, stage);
        if (offered == null || mine == null || !offered.hasAll(mine)) {
            return false;
        }
        if (theirs == null || !offered.hasAll(theirs)) {
            return true;
        }
        if (mine.size() != theirs.size()) {
            return mine.size() > theirs.size();
        }
        return space.highestRank(mine.minus(theirs)) > space.highestRank(theirs.minus(mine));
    }

    private boolean holdsWhereShared(CapabilitySet other) {
        for (int target = Long.numberOfTrailingZeros(other.targetHint); target < rows.length; target++) {
            if (!Bands.holdsWhereShared(rows[target], other.rows[target])) {
                return false;
            }
        }
        return true;
    }

    private boolean hasCellsOf(CapabilitySet other) {
        for (int target = 0; target < rows.length; target++) {
            if (other.hasTarget(target) && !stages(target).hasAll(other.stages(target))) {
                return false;
            }
        }
        return true;
    }

    private void requireSameSpace(CapabilitySet other) {
        if (space != other.space) {
            throw new IllegalArgumentException("The sets come from different definitions");
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CapabilitySet set
                && space == set.space
                && empty == set.empty
                && Arrays.deepEquals(rows, set.rows);
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(rows);
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(" | ").setEmptyValue(empty ? "()" : "impossible");
        for (Band[] row : rows) {
            for (Band band : row) {
                text.add(space.atomNames(space.compact(band.atoms())) + " in "
                        + space.stages().names(band.stages()));
            }
        }
        return text.toString();
    }
}
