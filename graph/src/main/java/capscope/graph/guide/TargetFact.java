package capscope.graph.guide;

import java.util.List;
import java.util.Locale;

/**
 * What the guide knows of a feature in one language.
 *
 * @param version the lowest, or "" if any will do
 * @param needs extensions, capabilities, libraries, and compiler options, which start with a dash
 * @param gpu what the GPU must report besides, or ""
 * @param slang whether Slang's compiler gives the feature there
 * @param stages those that it is limited to there; none if it is not
 * @param brings those of the feature's stages that the language has
 */
public record TargetFact(
        Standing support,
        String version,
        List<String> needs,
        String gpu,
        Standing slang,
        String evidence,
        String note,
        List<String> stages,
        List<String> brings) {
    public enum Standing {
        YES,
        /** Only Slang's own code provides it. */
        EMULATED,
        NO,
        UNKNOWN;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** False too for what one vendor's library adds to HLSL, which comes with no shader model. */
    public boolean isOfLanguage() {
        return support == Standing.YES && !needs.contains("NVAPI");
    }

    public boolean holdsIn(String stage) {
        return stages.isEmpty() || stages.contains(stage);
    }

    public List<String> options() {
        return needs.stream().filter(need -> need.startsWith("-")).toList();
    }
}
