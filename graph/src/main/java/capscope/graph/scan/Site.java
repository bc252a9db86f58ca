package capscope.graph.scan;

import capscope.graph.guide.Language;
import java.util.List;

/**
 * Where an entry point uses something.
 *
 * @param word as it is written
 * @param calls the names that lead there, from the entry point's own
 * @param targets those on which that code is compiled, as bits by {@link Language#ordinal}
 */
public record Site(String word, Place place, List<String> calls, int targets) {
    public boolean isOn(Language language) {
        return (targets >> language.ordinal() & 1) != 0;
    }
}
