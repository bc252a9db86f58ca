package capscope.graph.explain;

import capscope.graph.calculator.Calculator;
import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Labels;
import capscope.graph.functions.Overload;
import capscope.graph.sets.Bits;
import capscope.graph.sets.CapabilitySet;
import capscope.graph.sets.Space;
import capscope.graph.slangc.Flags;
import capscope.graph.support.Formula;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** An entry point that uses something which its target or stage does not have. */
final class UnavailableErrors {
    private final SlangTerms terms;
    private final Calculator calculator;
    private final Catalogue catalogue;

    UnavailableErrors(SlangTerms terms, Calculator calculator) {
        this.terms = terms;
        this.calculator = calculator;
        this.catalogue = terms.catalogue();
    }

    Explanation explain(LogMessage message) {
        List<SlangTerms.Listed> quoted = new ArrayList<>(
                message.attributes().stream().map(terms::arguments).toList());
        if (!message.field("capabilities").isEmpty()) {
            quoted.add(terms.atoms(message.field("capabilities")));
        }
        String function = message.functions().isEmpty()
                ? ""
                : message.functions().get(message.functions().size() - 1);
        List<String> subjects = new ArrayList<>(message.functions());
        quoted.forEach(listed -> subjects.addAll(listed.names()));
        if (subjects.isEmpty()) {
            subjects.add(message.field("entry"));
        }
        List<String> unknown = new ArrayList<>(quoted.stream()
                .flatMap(listed -> listed.unknown().stream())
                .distinct()
                .toList());
        Stream.of(message.field("target"), message.field("stage"))
                .filter(name -> !name.isEmpty()
                        && terms.atoms(name).names().equals(terms.atoms(name).unknown()))
                .forEach(unknown::add);
        if (!unknown.isEmpty()) {
            Explanation lacking = terms.lacking(message, subjects, unknown);
            return quoted.isEmpty() && declared(function).isEmpty() ? lacking.withFix(whatIsNeeded(function)) : lacking;
        }

        String cause = "'" + message.field("entry") + "' uses "
                + (function.isEmpty() ? "something that" : function + ", which") + " is not available"
                + (message.field("stage").isEmpty() ? "" : " in the " + message.field("stage") + " stage") + " on "
                + Labels.target(message.field("target"));

        CapabilitySet here = terms.atoms(message.field("target") + "+" + message.field("stage"))
                .set();
        List<CapabilitySet> known = new ArrayList<>(declared(function));
        int overloads = known.size();
        quoted.stream().map(SlangTerms.Listed::set).reduce(CapabilitySet::join).ifPresent(known::add);
        if (known.isEmpty()) {
            return message.explained(
                    subjects, cause + "; the log does not say where it is.", List.of(whatIsNeeded(function)));
        }
        // Notes quote one attribute of perhaps several, so the index comes first. Any overload that lacks the cell may
        // be the one called.
        Predicate<CapabilitySet> absent = set -> set.isIncompatibleWith(here);
        List<CapabilitySet> culprits =
                known.subList(0, overloads).stream().filter(absent).toList();
        CapabilitySet needs = (culprits.isEmpty() ? known.stream().filter(absent) : culprits.stream())
                .reduce(CapabilitySet::join)
                .orElse(null);
        if (needs == null) {
            return message.explained(
                    subjects,
                    cause + "; what it declares allows that in " + catalogue.label()
                            + ", so the limit comes from its body, the flags or another Slang version.",
                    List.of(
                            "Look up the functions that it calls, with --capdef and --source set to the version that 'slangc -v' prints"));
        }
        List<String> fixes = flags(needs, message);
        return message.explained(
                subjects,
                cause + "; it is declared for " + terms.where(needs) + ".",
                fixes.isEmpty()
                        ? List.of("Look up the overload that is called: capscope function "
                                + (function.isEmpty() ? "NAME" : function))
                        : fixes);
    }

    /** The requirement of each overload that declares one. */
    private List<CapabilitySet> declared(String function) {
        return function.isEmpty()
                ? List.of()
                : calculator.functions().named(function).stream()
                        .map(Overload::requirement)
                        .filter(Objects::nonNull)
                        .map(Formula::set)
                        .distinct()
                        .toList();
    }

    private String whatIsNeeded(String function) {
        return function.isEmpty()
                ? "Explain the whole log, with the 'see using of' notes that follow this message and name the function"
                : "Load the source that declares " + function
                        + " (--source with a Slang checkout or your shaders) to see its targets and stages";
    }

    /** For each target that has it, the log's own first: in the log's stage if possible, or else in the first that works. */
    private List<String> flags(CapabilitySet needs, LogMessage message) {
        Space space = catalogue.space();
        int logged = terms.stage(message.field("stage"));
        int loggedTarget = space.targets().positionOf(message.field("target"));
        List<Integer> targets = new ArrayList<>(terms.targets(needs));
        targets.sort(Comparator.comparing(target -> target != loggedTarget));
        List<String> fixes = new ArrayList<>();
        for (int target : targets) {
            Bits stages = needs.stages(target);
            int stage = logged >= 0 && stages.has(logged) ? logged : stages.first();
            Flags flags = Flags.covering(catalogue, needs.restrictedTo(Bits.of(target), Bits.of(stage)), target);
            if (flags != null) {
                fixes.add(flags + " -stage "
                        + catalogue
                                .publicTwin(catalogue.get(space.stages().name(stage)))
                                .name());
            }
        }
        return fixes;
    }
}
