package capscope.data.guide;

import capscope.data.io.TextFiles;
import capscope.graph.definitions.Lazy;
import capscope.graph.guide.Feature;
import capscope.graph.guide.Guide;
import capscope.graph.guide.Language;
import capscope.graph.guide.TargetFact;
import capscope.graph.text.InputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads and checks the guide. The head of guide.txt describes its lines. */
public final class Guides {
    private static final Lazy<Guide> BUILT_IN = new Lazy<>(() -> parse(TextFiles.resource(Guides.class, "guide.txt")));
    private static final Set<String> KEYS = Set.of(
            "feature", "title", "summary", "also", "spelled", "slang", "stages", "widened", "brings", "example", "hlsl",
            "glsl", "spirv", "metal", "cuda", "wgsl");

    private Guides() {}

    /** Loaded on first use. */
    public static Guide builtIn() {
        return BUILT_IN.get();
    }

    static Guide parse(String text) {
        Map<String, Feature> features = new LinkedHashMap<>();
        Map<String, String> block = new HashMap<>();
        String topic = "";
        for (String line : (text + "\n").split("\n", -1)) {
            int space = line.indexOf(' ');
            String key = space < 0 ? line : line.substring(0, space);
            String value = space < 0 ? "" : line.substring(space + 1);
            if (key.equals("topic")) {
                topic = value;
            } else if (KEYS.contains(key) || isException(key)) {
                String before = block.get(key);
                block.put(key, before == null ? value : before + (key.equals("example") ? "\n" : " ") + value);
            } else if (line.isEmpty() && !block.isEmpty()) {
                Feature feature = feature(topic, block);
                require(features.put(feature.id(), feature) == null, feature.id(), "stands twice");
                block.clear();
            } else {
                require(
                        line.isEmpty() || line.startsWith("#"),
                        block.getOrDefault("feature", topic),
                        "has the unknown line '" + line + "'");
            }
        }
        for (Feature feature : features.values()) {
            require(
                    feature.widenedBy().isEmpty() || features.containsKey(feature.widenedBy()),
                    feature.id(),
                    "is widened by an unknown feature");
        }
        return new Guide(List.copyOf(features.values()));
    }

    /** Such as {@code metal-stages}. */
    private static boolean isException(String key) {
        int dash = key.indexOf('-');
        return dash > 0
                && Language.of(key.substring(0, dash)) != null
                && Set.of("-stages", "-brings").contains(key.substring(dash));
    }

    private static List<String> words(Map<String, String> block, Language language, String key) {
        return split(block.getOrDefault(language.key() + "-" + key, block.getOrDefault(key, "")), " ");
    }

    private static Feature feature(String topic, Map<String, String> block) {
        String id = block.getOrDefault("feature", "");
        List<TargetFact> facts = new ArrayList<>();
        for (Language language : Language.ALL) {
            facts.add(fact(id, language, block));
        }
        return new Feature(
                required(block, "feature"),
                required(block, "title"),
                topic,
                required(block, "summary"),
                split(block.getOrDefault("also", ""), ","),
                split(block.getOrDefault("spelled", ""), " "),
                split(block.getOrDefault("slang", ""), " "),
                split(block.getOrDefault("stages", ""), " "),
                block.getOrDefault("widened", ""),
                split(block.getOrDefault("brings", ""), " "),
                required(block, "example"),
                List.copyOf(facts));
    }

    private static TargetFact fact(String id, Language language, Map<String, String> block) {
        String[] fields = required(block, language.key()).split("\\|", -1);
        require(fields.length == 7, id, "needs seven fields on each target");
        for (int i = 0; i < fields.length; i++) {
            fields[i] = fields[i].strip();
        }
        TargetFact fact = new TargetFact(
                standing(id, fields[0]),
                fields[1],
                split(fields[2], " "),
                fields[3],
                standing(id, fields[4]),
                fields[5],
                fields[6],
                words(block, language, "stages"),
                fields[0].equals("no") ? List.of() : words(block, language, "brings"));
        require(
                fact.version().isEmpty() || language.versions().contains(fact.version()),
                id,
                "has a version that its target lacks");
        require(
                fact.support() == TargetFact.Standing.UNKNOWN
                        || !fact.evidence().isEmpty(),
                id,
                "has a fact with no evidence");
        require(
                fact.support() == TargetFact.Standing.YES
                        || (fact.version().isEmpty() && fact.needs().isEmpty()),
                id,
                "has needs where it has no support");
        return fact;
    }

    private static TargetFact.Standing standing(String id, String word) {
        for (TargetFact.Standing standing : TargetFact.Standing.values()) {
            if (standing.name().equalsIgnoreCase(word)) {
                return standing;
            }
        }
        throw new InputException("in the guide, " + id + " has '" + word + "' for yes, no, emulated or unknown");
    }

    private static String required(Map<String, String> block, String key) {
        String value = block.get(key);
        if (value == null) {
            throw new InputException("in the guide, " + block.get("feature") + " has no line '" + key + "'");
        }
        return value;
    }

    private static List<String> split(String text, String separator) {
        List<String> parts = new ArrayList<>();
        for (String part : text.split(separator, -1)) {
            if (!part.isBlank()) {
                parts.add(part.strip());
            }
        }
        return List.copyOf(parts);
    }

    private static void require(boolean holds, String id, String otherwise) {
        if (!holds) {
            throw new InputException("in the guide, " + id + " " + otherwise);
        }
    }
}
