package capscope.graph.sets;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** An immutable set of small numbers. An operation that changes nothing returns an operand and allocates nothing. */
public final class Bits implements Comparable<Bits> {
    public static final Bits NONE = new Bits(new long[0]);

    /** The last word is never zero, so equal sets have equal arrays. */
    final long[] words;

    private Bits(long[] words) {
        this.words = words;
    }

    public static Bits of(int member) {
        long[] words = new long[(member >> 6) + 1];
        words[member >> 6] = 1L << member;
        return new Bits(words);
    }

    public static Bits copyOf(BitSet members) {
        return new Bits(members.toLongArray());
    }

    /** The numbers from zero up to but without {@code count}. */
    public static Bits firstN(int count) {
        BitSet members = new BitSet();
        members.set(0, count);
        return copyOf(members);
    }

    public boolean isEmpty() {
        return words.length == 0;
    }

    public boolean has(int member) {
        int word = member >> 6;
        return member >= 0 && word < words.length && (words[word] & (1L << member)) != 0;
    }

    public boolean hasAll(Bits other) {
        long[] theirs = other.words;
        if (theirs.length > words.length) {
            return false;
        }
        for (int i = theirs.length - 1; i >= 0; i--) {
            if ((theirs[i] & ~words[i]) != 0) {
                return false;
            }
        }
        return true;
    }

    public boolean intersects(Bits other) {
        for (int i = 0, shared = Math.min(words.length, other.words.length); i < shared; i++) {
            if ((words[i] & other.words[i]) != 0) {
                return true;
            }
        }
        return false;
    }

    public Bits or(Bits other) {
        if (hasAll(other)) {
            return this;
        }
        if (other.hasAll(this)) {
            return other;
        }
        long[] shorter = words.length < other.words.length ? words : other.words;
        long[] longer = words.length < other.words.length ? other.words : words;
        long[] united = Arrays.copyOf(longer, longer.length);
        for (int i = 0; i < shorter.length; i++) {
            united[i] |= shorter[i];
        }
        return new Bits(united);
    }

    public Bits and(Bits other) {
        if (other.hasAll(this)) {
            return this;
        }
        if (hasAll(other)) {
            return other;
        }
        long[] shared = new long[Math.min(words.length, other.words.length)];
        for (int i = 0; i < shared.length; i++) {
            shared[i] = words[i] & other.words[i];
        }
        return trimmed(shared);
    }

    public Bits minus(Bits other) {
        if (!intersects(other)) {
            return this;
        }
        long[] rest = Arrays.copyOf(words, words.length);
        for (int i = Math.min(rest.length, other.words.length) - 1; i >= 0; i--) {
            rest[i] &= ~other.words[i];
        }
        return trimmed(rest);
    }

    private static Bits trimmed(long[] words) {
        int length = words.length;
        while (length > 0 && words[length - 1] == 0) {
            length--;
        }
        return length == 0 ? NONE : new Bits(length == words.length ? words : Arrays.copyOf(words, length));
    }

    public int size() {
        int size = 0;
        for (long word : words) {
            size += Long.bitCount(word);
        }
        return size;
    }

    /** How many machine words this set takes, as a measure of work and memory. */
    public int weight() {
        return words.length + 1;
    }

    /** The lowest member, or -1. */
    public int first() {
        return next(0);
    }

    /** The highest member, or -1. */
    public int last() {
        return isEmpty() ? -1 : words.length * 64 - 1 - Long.numberOfLeadingZeros(words[words.length - 1]);
    }

    /** The lowest member that is at least {@code from}, or -1. */
    public int next(int from) {
        for (int i = from >> 6; i < words.length; i++) {
            long word = i == from >> 6 ? words[i] & (-1L << from) : words[i];
            if (word != 0) {
                return i * 64 + Long.numberOfTrailingZeros(word);
            }
        }
        return -1;
    }

    public int[] toArray() {
        int[] members = new int[size()];
        for (int i = 0, member = -1; i < members.length; i++) {
            member = next(member + 1);
            members[i] = member;
        }
        return members;
    }

    /** Compares the members as ascending sequences, so a prefix comes first. */
    @Override
    public int compareTo(Bits other) {
        for (int i = 0, shared = Math.min(words.length, other.words.length); i < shared; i++) {
            long different = words[i] ^ other.words[i];
            if (different != 0) {
                int member = i * 64 + Long.numberOfTrailingZeros(different);
                return has(member) ? (other.last() > member ? -1 : 1) : (last() > member ? 1 : -1);
            }
        }
        return Integer.compare(words.length, other.words.length);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bits bits && Arrays.equals(words, bits.words);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(words);
    }

    @Override
    public String toString() {
        return Arrays.toString(toArray());
    }
}
