package capscope.graph.explain;

import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Labels;
import capscope.graph.sets.CapabilitySet;
import capscope.graph.slangc.Flags;
import capscope.graph.slangc.Profile;
import capscope.graph.text.Names;
import capscope.graph.text.Prose;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Errors about the -profile flag. */
final class ProfileErrors {
    private final SlangTerms terms;
    private final Catalogue catalogue;
    private final Map<List<String>, List<String>> flagsFound = new HashMap<>();

    ProfileErrors(SlangTerms terms) {
        this.terms = terms;
        this.catalogue = terms.catalogue();
    }

    Explanation tooLow(LogMessage message) {
        SlangTerms.Listed missing = terms.atoms(message.field("capabilities"));
        String printed = message.field("profile");
        Profile profile = terms.profile(printed);
        boolean named = !printed.isEmpty() && !printed.equalsIgnoreCase("unknown");
        if (!missing.unknown().isEmpty()) {
            return terms.lacking(message, missing.names(), missing.unknown());
        }
        if (named && profile == null && catalogue.find(printed) == null) {
            return terms.lacking(message, missing.names(), List.of("the profile " + printed));
        }
        String entry = message.field("entry");
        String who = entry.isEmpty() ? "An entry point" : "Entry point '" + entry + "'";
        String given = named ? "profile " + printed : "the command line";
        if (missing.names().isEmpty()) {
            return message.explained(
                    entry.isEmpty() ? List.of() : List.of(entry),
                    who + " needs more than " + given + " gives, but the message does not list what.",
                    List.of(
                            "Compile with a newer slangc and an explicit -profile, and explain that log",
                            "Look up the functions that it calls: capscope function NAME --source SLANG_CHECKOUT"));
        }
        CapabilitySet level = profile != null
                ? catalogue.set(profile.meaning())
                : named ? catalogue.set(printed) : catalogue.space().empty();
        List<String> flags = flagsFound.computeIfAbsent(
                List.of(printed, message.field("capabilities")), unused -> flags(profile, level, missing.set()));
        return message.explained(
                missing.names(),
                who + " needs "
                        + Prose.and(missing.names().stream().map(Labels::plain).toList()) + ", which " + given
                        + " lacks, so slangc "
                        + (message.type() == LogMessage.Type.PROFILE_UPGRADED
                                ? "raised the profile by itself."
                                : "refused it."),
                flags.isEmpty()
                        ? List.of("No flags cover all of these on one target; remove the calls that need them")
                        : flags);
    }

    /** The message names no target: it is the profile's own if the atoms allow that, or else any that they allow. */
    private List<String> flags(@Nullable Profile profile, CapabilitySet level, CapabilitySet missing) {
        List<Integer> targets = terms.targets(missing);
        int own = profile == null ? -1 : catalogue.targetOf(profile.version());
        List<String> fixes = new ArrayList<>();
        for (int target : targets.contains(own) ? List.of(own) : targets) {
            Flags flags = Flags.covering(catalogue, level.hasTarget(target) ? level.join(missing) : missing, target);
            if (flags != null) {
                int stage = profile == null ? -1 : terms.stage(profile.stage());
                // A profile such as ps_5_0 also named the stage, which the new profile does not.
                fixes.add(flags + (profile != null && stage >= 0 ? " -stage " + profile.stage() : ""));
            }
        }
        return fixes;
    }

    Explanation conflict(LogMessage message) {
        String printed = message.field("profile");
        Profile profile = terms.profile(printed);
        if (profile == null) {
            return terms.lacking(message, List.of(printed), List.of("the profile " + printed));
        }
        int target = catalogue.targetOf(profile.version());
        String name = catalogue.space().targets().name(target);
        List<Profile> family = Profile.of(catalogue, target);
        Profile highest = family.get(family.size() - 1);
        List<String> fixes = new ArrayList<>();
        if (highest.version() > profile.version()) {
            fixes.add("-target " + name + " -profile " + highest.name());
        }
        fixes.add("Find the lowest profile for your capabilities: capscope calc \"flags(CAPABILITY, " + name + ")\"");
        fixes.add("Remove the -capability, or the -profile");
        return message.explained(
                List.of(terms.nameOf(profile)),
                "A -capability needs a higher version than -profile " + printed
                        + "; the message does not say which one.",
                fixes);
    }

    Explanation several(LogMessage message) {
        String target = message.field("target");
        return message.explained(
                catalogue.find(target) == null ? List.of() : List.of(target),
                "The command line gives target " + target + " several profiles that disagree.",
                List.of("Keep one -profile after each -target, and add anything else with -capability"));
    }

    Explanation unknown(LogMessage message) {
        String printed = message.field("profile");
        if (terms.profiles().containsKey(printed)) {
            return terms.otherVersion(
                    message,
                    List.of(printed),
                    "That slangc lacks the profile " + printed + ", which " + catalogue.label() + " has");
        }
        List<String> fixes = new ArrayList<>();
        boolean capability = catalogue.find(printed) != null;
        if (capability) {
            fixes.add("-capability " + printed);
        }
        Names.nearest(printed, terms.profiles().keySet()).forEach(name -> fixes.add("-profile " + name));
        return message.explained(
                List.of(printed),
                capability
                        ? printed + " is a capability, not a profile."
                        : "Neither that slangc nor " + catalogue.label() + " has a profile " + printed
                                + ": it is misspelt, or from another Slang version.",
                fixes.isEmpty() ? List.of("Choose one of the profiles that 'slangc -h' lists") : fixes);
    }
}
