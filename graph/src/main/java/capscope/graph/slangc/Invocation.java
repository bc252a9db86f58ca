package capscope.graph.slangc;

import capscope.graph.definitions.Definition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a slangc command line asks of one target.
 *
 * @param stages the stages of its entry points; none if it names none
 * @param restrictive whether an upgrade is an error
 */
public record Invocation(
        int target,
        @Nullable Profile profile,
        List<Definition> capabilities,
        List<Definition> stages,
        boolean restrictive) {
    /** Whether slangc compares the requirement with the flags at all. */
    boolean isExplicit() {
        return profile != null || !capabilities.isEmpty();
    }
}
