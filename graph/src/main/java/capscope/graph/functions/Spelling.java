package capscope.graph.functions;

import java.util.BitSet;
import java.util.List;
import java.util.Set;

/**
 * A declared name, which in a template may have gaps.
 *
 * @param parts for each part, the texts that may stand there; none where any text may
 */
record Spelling(String text, String stem, List<Set<String>> parts) {
    /** An accessor goes by the name of its property. */
    static final Spelling ACCESSOR = new Spelling("{}", "{}", List.of());

    boolean writesAttribute() {
        return isPattern() && parts.stream().flatMap(Set::stream).anyMatch(value -> value.contains("[require("));
    }

    boolean isPattern() {
        return !parts.isEmpty();
    }

    /** Whether some gap takes any text, which makes a match weak evidence. */
    boolean isOpen() {
        return parts.contains(Set.<String>of());
    }

    boolean matches(String name) {
        if (text.equals(name) || stem.equals(name)) {
            return true;
        }
        if (!isPattern() || (isOpen() && stem.replace("$", "").isEmpty())) {
            return false;
        }
        BitSet reached = new BitSet();
        reached.set(0);
        for (Set<String> part : parts) {
            BitSet next = new BitSet();
            for (int at = reached.nextSetBit(0); at >= 0; at = reached.nextSetBit(at + 1)) {
                if (part.isEmpty()) {
                    next.set(at, name.length() + 1);
                }
                for (String choice : part) {
                    if (name.startsWith(choice, at)) {
                        next.set(at + choice.length());
                    }
                }
            }
            reached = next;
        }
        return reached.get(name.length());
    }
}
