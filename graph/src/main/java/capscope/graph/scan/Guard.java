package capscope.graph.scan;

import capscope.graph.definitions.Labels;
import capscope.graph.guide.Language;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A case of a {@code __target_switch} or a {@code __stage_switch}. Targets are bits by {@link Language#ordinal}.
 *
 * @param labels none for {@code default}
 * @param all those of all the cases of its switch
 */
record Guard(@Nullable Guard outer, boolean ofStages, List<String> labels, List<String> all) {
    static final int ALL_TARGETS = (1 << Language.ALL.size()) - 1;

    /** The targets on which code under a guard, or under none, is compiled for a stage. */
    static int targets(@Nullable Guard innermost, String stage) {
        int targets = ALL_TARGETS;
        for (Guard guard = innermost; guard != null; guard = guard.outer) {
            List<String> named = guard.labels.isEmpty() ? guard.all : guard.labels;
            int hit = guard.ofStages
                    ? (named.stream().map(EntryFinder::stageNamed).anyMatch(stage::equals) ? ALL_TARGETS : 0)
                    : targetsOf(named);
            targets &= guard.labels.isEmpty() ? ~hit : hit;
        }
        return targets;
    }

    /** A label may be a capability, which belongs to one target. */
    static int targetsOf(List<String> labels) {
        int targets = 0;
        for (String label : labels) {
            String name = Labels.plain(label).toLowerCase(Locale.ROOT);
            Language language = name.startsWith("hlsl") || name.startsWith("sm_")
                    ? Language.HLSL
                    : name.startsWith("gl")
                            ? Language.GLSL
                            : name.startsWith("spirv") || name.startsWith("spv")
                                    ? Language.SPIRV
                                    : name.startsWith("metal")
                                            ? Language.METAL
                                            : name.startsWith("cuda") || name.startsWith("optix")
                                                    ? Language.CUDA
                                                    : Language.of(name);
            targets |= language == null ? 0 : 1 << language.ordinal();
        }
        return targets;
    }
}
