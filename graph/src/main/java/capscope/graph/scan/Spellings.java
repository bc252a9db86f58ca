package capscope.graph.scan;

import capscope.graph.guide.Feature;
import capscope.graph.guide.Guide;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The guide's features by the words that show them in source. */
final class Spellings {
    private final Map<String, Feature> features = new HashMap<>();

    Spellings(Guide guide) {
        guide.features().forEach(feature -> feature.spelled().forEach(word -> features.put(key(word), feature)));
    }

    /** A system value ignores case, and may carry an index. */
    static String key(String word) {
        if (!word.regionMatches(true, 0, "sv_", 0, 3)) {
            return word;
        }
        int end = word.length();
        while (Character.isDigit(word.charAt(end - 1))) {
            end--;
        }
        return word.substring(0, end).toLowerCase(Locale.ROOT);
    }

    @Nullable
    Feature of(String word) {
        return features.get(key(word));
    }
}
