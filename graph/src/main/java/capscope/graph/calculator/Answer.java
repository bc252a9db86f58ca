package capscope.graph.calculator;

import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Definition;
import capscope.graph.sets.CapabilitySet;
import capscope.graph.slangc.Check;
import capscope.graph.slangc.Flags;
import capscope.graph.slangc.Invocation;
import capscope.graph.slangc.SlangcLine;
import capscope.graph.support.Formula;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The value of a calculator line. */
public sealed interface Answer {
    /** A set, with the name that {@code let} gives it. */
    record Requirement(Formula formula, @Nullable String bound) implements Answer {}

    record Truth(boolean value, String reason) implements Answer {}

    /** The result of {@code common}: for each cell that both have, the atoms that both have. */
    record Common(Formula formula) implements Answer {}

    /** The result of {@code missing}: for each cell of {@code needs}, the atoms that {@code has} lacks. */
    record Missing(Formula has, Formula needs, CapabilitySet atoms) implements Answer {}

    /** What slangc would say: for each target of the command line, the verdict and any flags that would do better. */
    record Checked(List<Check> checks, List<Optional<Flags>> fixes) implements Answer {
        public static Checked of(Catalogue catalogue, Formula requirement, String commandLine) {
            List<Check> checks = new ArrayList<>();
            List<Optional<Flags>> fixes = new ArrayList<>();
            for (Invocation flags : SlangcLine.parse(catalogue, commandLine)) {
                Check check = Check.of(catalogue, requirement, flags);
                CapabilitySet inStages = flags.stages().stream()
                        .map(catalogue::set)
                        .reduce(catalogue.space().empty(), CapabilitySet::union)
                        .join(requirement.set());
                boolean wanting = check.verdict() == Check.Verdict.UPGRADED
                        || check.verdict() == Check.Verdict.CONFLICT
                        || !check.silentlyAdded().isEmpty();
                checks.add(check);
                fixes.add(Optional.ofNullable(wanting ? Flags.covering(catalogue, inStages, flags.target()) : null));
            }
            return new Checked(checks, fixes);
        }
    }

    /** The result of {@code flags}, which is null where no flags can cover the requirement. */
    record Suggested(@Nullable Flags flags, String whyNone) implements Answer {}

    /** The result of {@code why}; {@code path} is null if the atom does not get in. */
    record Chain(Formula formula, Definition atom, @Nullable List<Definition> path) implements Answer {}
}
