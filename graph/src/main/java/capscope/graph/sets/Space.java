package capscope.graph.sets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The atoms, targets and stages of one definition file. Sets combine only with sets of the same space. */
public final class Space {
    private final List<String> atomNames;
    private final List<Bits> inherited;
    private final int[] ranks;
    private final Axis targets;
    private final Axis stages;
    private final Bits[] furtherKeyholes;
    private final Bits stagesWithParents;

    /**
     * @param inherited for each atom, itself and what it inherits in every alternative
     * @param furtherKeyholes the keys of each keyhole other than target and stage
     */
    public Space(
            List<String> atomNames,
            List<Bits> inherited,
            int[] ranks,
            Axis targets,
            Axis stages,
            List<Bits> furtherKeyholes) {
        this.atomNames = List.copyOf(atomNames);
        this.inherited = List.copyOf(inherited);
        this.ranks = ranks.clone();
        this.targets = targets;
        this.stages = stages;
        this.furtherKeyholes = furtherKeyholes.toArray(new Bits[0]);
        BitSet withParents = new BitSet();
        for (int stage = 0; stage < stages.size(); stage++) {
            withParents.set(stage, stages.carried(stage).size() > 1);
        }
        this.stagesWithParents = Bits.copyOf(withParents);
    }

    public Axis targets() {
        return targets;
    }

    public Axis stages() {
        return stages;
    }

    public int atomCount() {
        return atomNames.size();
    }

    public String atomName(int atom) {
        return atomNames.get(atom);
    }

    public List<String> atomNames(Bits atoms) {
        List<String> names = new ArrayList<>();
        for (int atom : atoms.toArray()) {
            names.add(atomNames.get(atom));
        }
        return names;
    }

    /** An atom and all that it inherits. */
    public Bits inherited(int atom) {
        return inherited.get(atom);
    }

    /** These atoms without those that another of them inherits. */
    public Bits compact(Bits atoms) {
        BitSet kept = new BitSet();
        // Parents are declared first, so the highest atom that is left has no heir.
        for (Bits rest = atoms; !rest.isEmpty(); rest = rest.minus(inherited.get(rest.last()))) {
            kept.set(rest.last());
        }
        return Bits.copyOf(kept);
    }

    /** The highest rank among these atoms, or -1 if there are none. */
    int highestRank(Bits atoms) {
        int highest = -1;
        for (int atom : atoms.toArray()) {
            highest = Math.max(highest, ranks[atom]);
        }
        return highest;
    }

    boolean hasFurtherKeyholes() {
        return furtherKeyholes.length > 0;
    }

    /** Two or more keys of one keyhole other than target and stage, or none if these atoms hold no such pair. */
    public Bits furtherClash(Bits atoms) {
        for (Bits keyhole : furtherKeyholes) {
            Bits keys = atoms.and(keyhole);
            if (keys.size() > 1) {
                return keys;
            }
        }
        return Bits.NONE;
    }

    /** The empty requirement: that of a function with no attribute. */
    public CapabilitySet empty() {
        return CapabilitySet.empty(this);
    }

    /** The set that puts each alternative into every cell that it allows. */
    public CapabilitySet setOf(List<Bits> alternatives) {
        if (alternatives.isEmpty()) {
            return empty();
        }
        Band[][] rows = new Band[targets.size()][];
        Arrays.fill(rows, Bands.NONE);
        for (Bits alternative : alternatives) {
            int only = targets.positionIn(alternative);
            int stage = stages.positionIn(alternative);
            Bits allowed = stage < 0 ? stages.all() : Bits.of(stage);
            for (int target = Math.max(only, 0); target < (only < 0 ? rows.length : only + 1); target++) {
                Bits atoms = alternative.minus(stages.keys()).or(targets.carried(target));
                rows[target] = Bands.union(rows[target], cells(atoms, allowed));
            }
        }
        return new CapabilitySet(this, rows);
    }

    private Band[] cells(Bits atoms, Bits allowed) {
        Bits plain = allowed.minus(stagesWithParents);
        Band[] row = plain.isEmpty() ? Bands.NONE : new Band[] {new Band(plain, atoms)};
        for (int stage : allowed.and(stagesWithParents).toArray()) {
            Bits withParents = atoms.or(stages.carried(stage).minus(stages.keys()));
            if (withParents.and(targets.keys()).size() <= 1) {
                row = Bands.union(row, new Band[] {new Band(Bits.of(stage), withParents)});
            }
        }
        return row;
    }
}
