package capscope.graph.slangc;

import static java.util.Objects.requireNonNull;

import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Definition;
import capscope.graph.definitions.Labels;
import capscope.graph.sets.Bits;
import capscope.graph.sets.CapabilitySet;
import capscope.graph.sets.Space;
import capscope.graph.support.Absence;
import capscope.graph.support.Formula;
import capscope.graph.support.Scope;
import capscope.graph.text.Prose;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * What slangc would say of an entry point with some requirement.
 *
 * @param missing the atoms that slangc lists when it upgrades, in compact form
 * @param silentlyAdded the atoms that it adds without a word, when given neither a profile nor a capability
 * @param ignored the flags that have no effect on this target
 * @param reason the verdict in a sentence
 */
public record Check(
        Verdict verdict, int target, Bits missing, Bits silentlyAdded, List<String> ignored, String reason) {
    /** From best to worst. */
    public enum Verdict {
        OK,
        UPGRADED,
        UNAVAILABLE,
        CONFLICT;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A check for each target of the command line. */
    public static List<Check> of(Catalogue catalogue, Formula requirement, String commandLine) {
        return SlangcLine.parse(catalogue, commandLine).stream()
                .map(flags -> of(catalogue, requirement, flags))
                .toList();
    }

    public static Verdict worst(List<Check> checks) {
        return checks.stream()
                .map(Check::verdict)
                .max(Comparator.naturalOrder())
                .orElse(Verdict.OK);
    }

    public static Check of(Catalogue catalogue, Formula requirement, Invocation flags) {
        int target = flags.target();
        Space space = catalogue.space();
        Offer offer = Offer.of(catalogue, flags);
        Definition raiser = offer.raiser();
        if (raiser != null) {
            int needed =
                    catalogue.versions().versionIn(target, catalogue.set(raiser).atoms());
            return failed(
                    Verdict.CONFLICT,
                    target,
                    offer,
                    "error E00046: -capability " + raiser + " needs " + Labels.atom(catalogue, needed)
                            + ", above -profile "
                            + requireNonNull(flags.profile()).name());
        }
        CapabilitySet needs = requirement.set().spelledOut();
        if (!needs.hasTarget(target)) {
            return failed(
                    Verdict.UNAVAILABLE,
                    target,
                    offer,
                    "error E36107: " + Absence.on(Scope.allTargets(catalogue), requirement, target));
        }
        Bits missing = Bits.NONE;
        for (EntryStage stage : EntryStage.of(catalogue, flags.stages(), needs, target)) {
            Bits have = offer.set().join(stage.set()).atoms(target, stage.position());
            Bits need = needs.atoms(target, stage.position());
            if (have == null || need == null) {
                String name = Labels.plain(space.stages().name(stage.position()));
                return failed(
                        Verdict.UNAVAILABLE,
                        target,
                        offer,
                        "error E36107: "
                                + (need == null
                                        ? requirement + " is not available in the " + name + " stage; it is for "
                                                + Labels.stageLimit(space, needs.stages(target))
                                        : "with these flags, " + Labels.target(space, target) + " has no " + name
                                                + " stage"));
            }
            missing = missing.or(need.minus(have));
        }
        Bits compact = space.compact(missing);
        if (missing.isEmpty()) {
            return new Check(
                    Verdict.OK, target, Bits.NONE, Bits.NONE, offer.ignored(), "the flags cover the requirement");
        }
        if (!flags.isExplicit()) {
            return new Check(
                    Verdict.OK,
                    target,
                    Bits.NONE,
                    compact,
                    offer.ignored(),
                    "given no profile or capability, slangc adds " + Prose.and(Labels.atoms(catalogue, compact))
                            + " without a word");
        }
        return new Check(
                Verdict.UPGRADED,
                target,
                compact,
                Bits.NONE,
                offer.ignored(),
                flags.restrictive()
                        ? "error E41013: the flags lack these"
                        : "warning E41012: slangc upgrades the profile with these");
    }

    private static Check failed(Verdict verdict, int target, Offer offer, String reason) {
        return new Check(verdict, target, Bits.NONE, Bits.NONE, offer.ignored(), reason);
    }
}
