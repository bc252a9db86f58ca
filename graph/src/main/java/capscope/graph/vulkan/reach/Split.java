package capscope.graph.vulkan.reach;

import capscope.graph.vulkan.rules.Verdict;
import java.util.BitSet;

/** A verdict for each model of a fleet, as a bit in one of two sets or, if it is unknown, in neither. Nobody changes the sets. */
public record Split(BitSet yes, BitSet no) {
    public Split and(Split other) {
        return new Split(both(yes, other.yes), either(no, other.no));
    }

    public Split or(Split other) {
        return new Split(either(yes, other.yes), both(no, other.no));
    }

    public Verdict of(int model) {
        return yes.get(model) ? Verdict.YES : no.get(model) ? Verdict.NO : Verdict.UNKNOWN;
    }

    public Share among(BitSet models) {
        return new Share(
                models.cardinality(),
                both(yes, models).cardinality(),
                both(no, models).cardinality());
    }

    static BitSet both(BitSet a, BitSet b) {
        BitSet both = (BitSet) a.clone();
        both.and(b);
        return both;
    }

    private static BitSet either(BitSet a, BitSet b) {
        BitSet either = (BitSet) a.clone();
        either.or(b);
        return either;
    }
}
