package capscope.graph.scan;

import capscope.graph.definitions.Catalogue;
import capscope.graph.guide.Language;
import capscope.graph.slang.functions.FunctionIndex;
import capscope.graph.slang.functions.Overload;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What the scan knows beyond the guide. The keys of the maps are a feature's id or a word, a space, and a target.
 *
 * @param passed the features that a target lacks and a shader does without, each with what becomes of it
 *
 * @param instead a portable way
 */
public record PortingFacts(IntrinsicLimits intrinsics, Map<String, String> passed, Map<String, String> instead) {
    public static String key(String subject, Language target) {
        return subject + " " + target.key();
    }

    /** With the limits of the user's own core module, on the targets that its definitions have. */
    public PortingFacts withCore(FunctionIndex index, Catalogue catalogue) {
        Map<String, Map<Language, List<String>>> loaded = IntrinsicLimits.in(index);
        return index.all().stream().noneMatch(Overload::isOfCore)
                ? this
                : new PortingFacts(
                        word -> {
                            Map<Language, List<String>> limits = new HashMap<>(intrinsics.of(word));
                            limits.keySet()
                                    .removeIf(language ->
                                            catalogue.space().targets().positionOf(language.key()) >= 0);
                            limits.putAll(loaded.getOrDefault(word, Map.of()));
                            return limits;
                        },
                        passed,
                        instead);
    }
}
