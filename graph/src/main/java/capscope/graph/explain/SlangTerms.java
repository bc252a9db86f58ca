package capscope.graph.explain;

import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Definition;
import capscope.graph.definitions.Labels;
import capscope.graph.sets.CapabilitySet;
import capscope.graph.sets.Space;
import capscope.graph.slangc.Profile;
import capscope.graph.text.Prose;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the names in Slang's messages against the loaded definitions. */
final class SlangTerms {
    /** A printed list of capabilities. Its set leaves out the unknown ones. */
    record Listed(List<String> names, List<String> unknown, CapabilitySet set) {}

    private final Catalogue catalogue;
    private final Map<String, Profile> profiles;

    SlangTerms(Catalogue catalogue) {
        this.catalogue = catalogue;
        this.profiles = Profile.all(catalogue);
    }

    Catalogue catalogue() {
        return catalogue;
    }

    Map<String, Profile> profiles() {
        return profiles;
    }

    @Nullable
    Profile profile(String printed) {
        return profiles.get(printed.toLowerCase(Locale.ROOT).replaceFirst("^dx_", "sm_"));
    }

    String nameOf(Profile profile) {
        return catalogue.publicTwin(catalogue.atoms().get(profile.version())).name();
    }

    /** Messages print atoms without their underscore, so there {@code sm_6_6} is {@code _sm_6_6}. */
    Listed atoms(String printed) {
        return list(printed, name -> {
            Definition internal = catalogue.find("_" + name);
            return internal != null && internal.isAtom() ? internal : catalogue.find(name);
        });
    }

    /** The arguments of a quoted attribute, which are spelled as in source. */
    Listed arguments(String attribute) {
        return list(attribute.substring(attribute.indexOf('(') + 1), catalogue::find);
    }

    private Listed list(String text, Function<String, @Nullable Definition> lookUp) {
        Set<String> names = new LinkedHashSet<>();
        Set<String> unknown = new LinkedHashSet<>();
        CapabilitySet union = null;
        for (String term : text.split("\\|", -1)) {
            CapabilitySet join = catalogue.space().empty();
            for (String name : term.split("\\W+", -1)) {
                Definition known = lookUp.apply(name);
                if (known != null) {
                    names.add(known.name());
                    join = join.join(catalogue.set(known));
                } else if (!name.isEmpty()) {
                    names.add(name);
                    unknown.add(name);
                }
            }
            union = union == null ? join : union.union(join);
        }
        return new Listed(List.copyOf(names), List.copyOf(unknown), Objects.requireNonNull(union));
    }

    /** The position of a printed stage, or -1. */
    int stage(String printed) {
        Definition name = catalogue.find(printed);
        return name == null ? -1 : catalogue.groups().stageOf(name);
    }

    List<Integer> targets(CapabilitySet set) {
        return Labels.targetOrder(catalogue.space()).stream()
                .filter(set.spelledOut()::hasTarget)
                .toList();
    }

    /** Such as "HLSL and GLSL (fragment only); CUDA (all stages)". */
    String where(CapabilitySet set) {
        Space space = catalogue.space();
        Map<String, List<String>> byStages = new LinkedHashMap<>();
        for (int target : targets(set)) {
            String limit = Labels.stageLimit(space, set.spelledOut().stages(target));
            byStages.computeIfAbsent(limit.isEmpty() ? "all stages" : limit, unused -> new ArrayList<>())
                    .add(Labels.target(space, target));
        }
        return byStages.isEmpty()
                ? "no target"
                : byStages.entrySet().stream()
                        .map(group -> Prose.and(group.getValue()) + " (" + group.getKey() + ")")
                        .collect(Collectors.joining("; "));
    }

    Explanation lacking(LogMessage message, List<String> subjects, List<String> unknown) {
        return otherVersion(
                message, subjects, "The loaded definitions (" + catalogue.label() + ") lack " + Prose.and(unknown));
    }

    Explanation otherVersion(LogMessage message, List<String> subjects, String evidence) {
        return new Explanation(
                message.type().word(),
                message.count(),
                subjects.stream().distinct().toList(),
                evidence + ", so this log is from another Slang version.",
                List.of(
                        "Load the version that 'slangc -v' prints: give --capdef its release tag, which downloads it, or a checkout"),
                true);
    }
}
