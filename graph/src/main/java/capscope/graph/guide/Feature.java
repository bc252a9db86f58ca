package capscope.graph.guide;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that a shader author would name. Its id identifies it.
 *
 * @param also other names that people use
 * @param spelled identifiers that show it in Slang, HLSL or GLSL source
 * @param slangNames the names in Slang's definitions that stand for it, closest first
 * @param stages those that it is limited to, unless a language's fact differs; none if it is not
 * @param widenedBy the id of a feature that lets it work in that feature's stages too, or ""
 * @param brings the stages that exist only where this feature does
 * @param facts one for each {@link Language}, in their order
 */
public record Feature(
        String id,
        String title,
        String topic,
        String summary,
        List<String> also,
        List<String> spelled,
        List<String> slangNames,
        List<String> stages,
        String widenedBy,
        List<String> brings,
        String example,
        List<TargetFact> facts) {
    public TargetFact on(Language language) {
        return facts.get(language.ordinal());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Feature feature && id.equals(feature.id);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    @Override
    public String toString() {
        return id;
    }
}
