package capscope.graph.explain;

import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Labels;
import capscope.graph.slangc.Flags;
import capscope.graph.slangc.Profile;
import capscope.graph.text.Names;
import capscope.graph.text.Prose;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Errors that are fixed in a declaration's attributes. */
final class DeclarationErrors {
    private final SlangTerms terms;
    private final Catalogue catalogue;

    DeclarationErrors(SlangTerms terms) {
        this.terms = terms;
        this.catalogue = terms.catalogue();
    }

    Explanation undeclared(LogMessage message) {
        SlangTerms.Listed used = terms.atoms(message.field("capabilities"));
        if (!used.unknown().isEmpty()) {
            return terms.lacking(message, used.names(), used.unknown());
        }
        String who = "'" + message.field("function") + "'";
        boolean inherited = message.type() == LogMessage.Type.INHERITED_CAPABILITY;
        List<String> fixes = new ArrayList<>();
        if (!used.names().isEmpty()) {
            fixes.add(Arrays.stream(message.field("capabilities").split("\\|", -1))
                    .map(term -> terms.atoms(term).names().stream()
                            .map(name ->
                                    catalogue.publicTwin(catalogue.get(name)).name())
                            .toList())
                    .filter(names -> !names.isEmpty())
                    .map(names -> "[require(" + String.join(", ", names) + ")]")
                    .collect(Collectors.joining(" ")));
        }
        fixes.add("Remove the code in " + who + " that needs it");
        return message.explained(
                used.names(),
                who + " uses "
                        + (used.names().isEmpty()
                                ? "a capability"
                                : Prose.and(
                                        used.names().stream().map(Labels::plain).toList()))
                        + (inherited
                                ? ", which the interface or supertype must declare too."
                                : ", which its [require] attributes must declare."),
                fixes);
    }

    Explanation conflict(LogMessage message) {
        SlangTerms.Listed needed = terms.atoms(message.field("capabilities"));
        SlangTerms.Listed existing = terms.atoms(message.field("existing"));
        List<String> subjects = Stream.concat(needed.names().stream(), existing.names().stream())
                .toList();
        List<String> unknown = Stream.concat(needed.unknown().stream(), existing.unknown().stream())
                .distinct()
                .toList();
        if (!unknown.isEmpty()) {
            return terms.lacking(message, subjects, unknown);
        }
        String function = message.field("function");
        return message.explained(
                subjects,
                (function.isEmpty() ? "A statement" : "'" + function + "'") + " is for " + terms.where(needed.set())
                        + ", but the code around it is for " + terms.where(existing.set()) + ".",
                List.of("Put each in its own case of a __target_switch or __stage_switch, or in separate functions"));
    }

    Explanation stageConflict(LogMessage message) {
        String stage = message.field("stage");
        String start = "'" + message.field("entry") + "' is a " + stage + " shader, but ";
        Profile profile = terms.profile(message.field("profile"));
        if (profile != null) {
            return message.explained(
                    List.of(terms.nameOf(profile)),
                    start + "profile " + profile.name() + " does not allow that stage.",
                    List.of(stageFlags(profile, stage)));
        }
        if (!message.field("profile").isEmpty()) {
            return terms.lacking(
                    message, List.of(message.field("profile")), List.of("the profile " + message.field("profile")));
        }
        SlangTerms.Listed declared = terms.atoms(message.field("capabilities"));
        return !declared.unknown().isEmpty()
                ? terms.lacking(message, declared.names(), declared.unknown())
                : message.explained(
                        declared.names(),
                        start + "its requirement is for " + terms.where(declared.set()) + ".",
                        List.of(
                                "Change its [shader] attribute to one of those stages, or remove the [require] that excludes "
                                        + stage));
    }

    private String stageFlags(Profile profile, String stage) {
        Flags flags = terms.stage(stage) < 0
                ? null
                : Flags.covering(
                        catalogue,
                        catalogue.set(profile.meaning()).join(catalogue.set(stage)),
                        catalogue.targetOf(profile.version()));
        return flags == null ? "Choose a profile that has the " + stage + " stage" : flags + " -stage " + stage;
    }

    Explanation unknown(LogMessage message) {
        String name = message.field("name");
        if (catalogue.find(name) != null) {
            return terms.otherVersion(
                    message, List.of(name), "That slangc lacks " + name + ", which " + catalogue.label() + " has");
        }
        List<String> nearest = Names.nearest(
                name,
                catalogue.names().stream().filter(each -> !each.startsWith("_")).toList());
        return nearest.isEmpty()
                ? terms.lacking(message, List.of(name), List.of(name))
                : message.explained(
                        List.of(name),
                        "Neither that slangc nor " + catalogue.label() + " has a capability " + name
                                + ": it is misspelt, or from another Slang version.",
                        nearest);
    }
}
