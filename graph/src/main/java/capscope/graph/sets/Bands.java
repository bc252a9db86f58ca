package capscope.graph.sets;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;

/**
 * Operations on one target's row of bands. In a row no two bands share a stage or have equal atoms, and they are ordered
 * by their first stage, so equal rows are equal arrays. Nearly every real row has one band.
 */
final class Bands {
    static final Band[] NONE = {};

    private Bands() {}

    static Band[] join(Band[] left, Band[] right) {
        if (left.length == 0 || right.length == 0) {
            return NONE;
        }
        if (left.length > 1 || right.length > 1) {
            return normalised(pairs(left, right, Bits::or));
        }
        Band a = left[0];
        Band b = right[0];
        Bits stages = a.stages().and(b.stages());
        if (stages.isEmpty()) {
            return NONE;
        }
        Bits atoms = a.atoms().or(b.atoms());
        if (is(a, stages, atoms)) {
            return left;
        }
        return is(b, stages, atoms) ? right : new Band[] {new Band(stages, atoms)};
    }

    @SuppressWarnings("ReferenceEquality") // Bits returns an operand when it is the result; a miss only allocates.
    private static boolean is(Band band, Bits stages, Bits atoms) {
        return band.atoms() == atoms && band.stages() == stages;
    }

    static Band[] union(Band[] left, Band[] right) {
        if (left.length == 0 || right.length == 0) {
            return left.length == 0 ? right : left;
        }
        List<Band> bands = pairs(left, right, Bits::or);
        bands.addAll(outside(left, stagesOf(right)));
        bands.addAll(outside(right, stagesOf(left)));
        return normalised(bands);
    }

    /** For the stages that both rows have, their atoms combined. */
    static List<Band> pairs(Band[] left, Band[] right, BinaryOperator<Bits> combine) {
        List<Band> bands = new ArrayList<>();
        for (Band a : left) {
            for (Band b : right) {
                if (a.stages().intersects(b.stages())) {
                    bands.add(new Band(a.stages().and(b.stages()), combine.apply(a.atoms(), b.atoms())));
                }
            }
        }
        return bands;
    }

    /** The row without these stages. */
    static List<Band> outside(Band[] row, Bits stages) {
        List<Band> bands = new ArrayList<>();
        for (Band band : row) {
            if (!stages.hasAll(band.stages())) {
                bands.add(new Band(band.stages().minus(stages), band.atoms()));
            }
        }
        return bands;
    }

    /** Whether {@code has} holds at least the atoms of {@code needs} in every stage that both have. */
    static boolean holdsWhereShared(Band[] has, Band[] needs) {
        for (Band need : needs) {
            for (Band have : has) {
                if (!have.atoms().hasAll(need.atoms()) && have.stages().intersects(need.stages())) {
                    return false;
                }
            }
        }
        return true;
    }

    static Bits stagesOf(Band[] row) {
        Bits stages = Bits.NONE;
        for (Band band : row) {
            stages = stages.or(band.stages());
        }
        return stages;
    }

    static Band[] normalised(List<Band> bands) {
        if (bands.size() <= 1) {
            return bands.toArray(NONE);
        }
        Map<Bits, Bits> stagesByAtoms = new HashMap<>();
        for (Band band : bands) {
            stagesByAtoms.merge(band.atoms(), band.stages(), Bits::or);
        }
        List<Band> merged = new ArrayList<>();
        stagesByAtoms.forEach((atoms, stages) -> merged.add(new Band(stages, atoms)));
        merged.sort(Comparator.comparingInt(band -> band.stages().first()));
        return merged.toArray(NONE);
    }
}
