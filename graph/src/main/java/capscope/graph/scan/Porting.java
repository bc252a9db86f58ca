package capscope.graph.scan;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How an entry point fares on one target.
 *
 * @param version the lowest, or "" if any will do or none does
 * @param forcedBy the use that needs that version, or null
 * @param needs extensions, capabilities and options
 * @param blockers for an unknown, the reasons why
 * @param remarks what the target lacks and the shader does without
 */
public record Porting(
        Outcome outcome,
        String version,
        ShaderEntry.@Nullable FeatureUse forcedBy,
        List<String> needs,
        List<Hindrance> blockers,
        List<Hindrance> remarks) {
    public enum Outcome {
        BLOCKED,
        /** No known obstacle. */
        CLEAR,
        UNKNOWN,
        COMPILES,
        FAILS;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }

        public boolean isFinding() {
            return this == BLOCKED || this == FAILS;
        }
    }

    /**
     * Something in the way.
     *
     * @param subject a feature's id, or else the word at fault
     * @param instead a portable way, or ""
     * @param ofFloor whether a later version of the target has it
     * @param accepted whether a baseline has it
     */
    public record Hindrance(
            String subject, Site site, String message, String instead, boolean ofFloor, boolean accepted) {}

    public Porting with(Outcome other, List<Hindrance> found, List<Hindrance> moreRemarks) {
        return new Porting(
                other,
                version,
                forcedBy,
                needs,
                found,
                Stream.concat(remarks.stream(), moreRemarks.stream()).toList());
    }

    public Porting accepting(Predicate<Hindrance> known) {
        return !outcome.isFinding()
                ? this
                : with(
                        outcome,
                        blockers.stream()
                                .map(each -> new Hindrance(
                                        each.subject,
                                        each.site,
                                        each.message,
                                        each.instead,
                                        each.ofFloor,
                                        known.test(each)))
                                .toList(),
                        List.of());
    }
}
