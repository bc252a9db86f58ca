package capscope.graph.scan;

import capscope.graph.guide.Feature;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one entry point reaches. It holds under any definitions and any floor.
 *
 * @param name "" where the file is too damaged to tell its entry points
 * @param features the first use of each on some target
 * @param intrinsics likewise for each word that the user does not declare; a method has a dot before it
 * @param declared the arguments of the {@code [require]} attributes of each part that it reaches and that has any
 * @param files all that were read for it
 */
public record ShaderEntry(
        String file,
        String name,
        String stage,
        int line,
        List<FeatureUse> features,
        List<Site> intrinsics,
        List<Declared> declared,
        Set<String> files,
        @Nullable Trouble trouble) {
    public record FeatureUse(Feature feature, Site site) {}

    public record Declared(List<List<String>> attributes, Site site) {}

    public Dialect dialect() {
        return Dialect.of(file);
    }
}
