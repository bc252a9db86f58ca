package capscope.graph.explain;

import capscope.graph.guide.Feature;
import capscope.graph.guide.FeatureSearch;
import capscope.graph.guide.Guide;
import capscope.graph.guide.Language;
import capscope.graph.guide.TargetFact;
import capscope.graph.text.Prose;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A message of a tool other than Slang's and Vulkan's, with the features of the guide that it is about. */
record ToolMessage(LogMessage message, Guide guide) {
    String field(String name) {
        return message.field(name);
    }

    /** What the message is about, to start a sentence. */
    String what() {
        return field("what").isEmpty() ? "Something in the shader" : "'" + field("what") + "'";
    }

    /** The first part of {@code RayQuery_Proceed}, {@code dx::HitObject} or {@code textureGather(...)} that is known. */
    Optional<Feature> feature() {
        String what = field("what");
        return Stream.concat(Stream.of(what), Stream.of(what.split("::|[(<].*|(?<=[a-z]{4})_(?=[A-Z])", -1)))
                .flatMap(name -> named(name).stream())
                .findFirst();
    }

    Optional<Feature> named(String name) {
        return guide.features().stream()
                .filter(feature -> feature.spelled().contains(name))
                .findFirst()
                // An extension may serve several features, so it is no name of one.
                .or(() -> guide.search(name.startsWith("GL_") ? "" : name).stream()
                        .filter(match -> match.closeness() == FeatureSearch.Closeness.EXACT)
                        .map(FeatureSearch.Match::feature)
                        .findFirst());
    }

    /** The feature that an extension is for: the one named, or else one whose other extensions are for other features. */
    Optional<Feature> needing(Language language, String extension) {
        List<List<String>> all = guide.features().stream()
                .map(each -> extensions(each, language))
                .toList();
        return feature()
                .filter(feature -> extensions(feature, language).contains(extension))
                .or(() -> guide.features().stream()
                        .filter(feature -> extensions(feature, language).contains(extension))
                        .filter(feature -> extensions(feature, language).stream()
                                .allMatch(other -> other.equals(extension) || all.contains(List.of(other))))
                        .min(Comparator.comparingInt(
                                feature -> extensions(feature, language).size())));
    }

    private static List<String> extensions(Feature feature, Language language) {
        return feature.on(language).needs().stream()
                .filter(need -> need.startsWith("GL_") || need.startsWith("SPV_"))
                .toList();
    }

    /** Empty where the language lacks the feature. */
    static Optional<TargetFact> fact(Optional<Feature> feature, Language language) {
        return feature.map(each -> each.on(language)).filter(TargetFact::isOfLanguage);
    }

    /** "" where the guide gives none. */
    static String version(Optional<Feature> feature, Language language) {
        return fact(feature, language).map(TargetFact::version).orElse("");
    }

    Explanation explained(Optional<Feature> feature, String cause, Fix... fixes) {
        return explained(feature, cause, List.of(fixes));
    }

    Explanation explained(Optional<Feature> feature, String cause, List<Fix> fixes) {
        return message.explained(feature.map(Feature::id).stream().toList(), cause, fixes);
    }

    /** Both DXC and glslang say this. */
    Explanation stage() {
        String stage = field("stage") + field("word");
        String allowed = field("allowed").isEmpty()
                ? Prose.or(feature()
                        .map(Feature::stages)
                        .filter(stages -> !stages.contains(stage))
                        .orElse(List.of()))
                : field("allowed").replace("'", "");
        return explained(
                feature(),
                what() + " is not allowed " + (stage.isEmpty() ? "where it is used." : "in the " + stage + " stage."),
                Fix.say(allowed.isEmpty() ? "Move it to a stage that has it" : "Use it only in: " + allowed));
    }
}
