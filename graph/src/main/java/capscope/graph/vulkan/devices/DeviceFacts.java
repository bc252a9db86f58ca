package capscope.graph.vulkan.devices;

import capscope.graph.vulkan.rules.Statements;
import capscope.graph.vulkan.rules.Verdict;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The extensions, features and properties that a report gives, keyed as {@link Statements} keys them. */
public interface DeviceFacts {
    Verdict lists(String extension);

    /** A feature or a boolean property; null if the report is silent. */
    @Nullable
    Boolean states(String key);

    /** A limit, a mask of stages or another property that is no boolean; null if the report is silent. */
    @Nullable
    Long measure(String key);

    /** With {@code allExtensions}, an extension that is not listed is absent, as opposed to unknown. */
    record Listed(
            Set<String> extensions, boolean allExtensions, Map<String, Boolean> stated, Map<String, Long> measures)
            implements DeviceFacts {
        @Override
        public Verdict lists(String extension) {
            return extensions.contains(extension) ? Verdict.YES : allExtensions ? Verdict.NO : Verdict.UNKNOWN;
        }

        @Override
        public @Nullable Boolean states(String key) {
            return stated.get(key);
        }

        @Override
        public @Nullable Long measure(String key) {
            return measures.get(key);
        }
    }
}
