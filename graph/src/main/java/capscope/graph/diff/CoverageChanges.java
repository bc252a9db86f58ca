package capscope.graph.diff;

import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Definition;
import capscope.graph.definitions.Group;
import capscope.graph.sets.CapabilitySet;
import capscope.graph.support.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds the profiles that start or stop covering a feature, among the names that both versions have. */
final class CoverageChanges {
    private CoverageChanges() {}

    static List<Change> of(Scope before, Scope after) {
        List<String> profiles = inBoth(Group.PROFILE, before.catalogue(), after.catalogue());
        List<CapabilitySet> offered =
                profiles.stream().map(before.catalogue()::set).toList();
        List<CapabilitySet> offers =
                profiles.stream().map(after.catalogue()::set).toList();
        List<SharedTarget> targets = SharedTarget.of(before, after);
        List<Change> changes = new ArrayList<>();
        for (String feature : inBoth(Group.FEATURE, before.catalogue(), after.catalogue())) {
            CapabilitySet needed = before.restrict(before.catalogue().set(feature));
            CapabilitySet needs = after.restrict(after.catalogue().set(feature));
            for (SharedTarget target : targets) {
                List<String> stopped = new ArrayList<>();
                List<String> started = new ArrayList<>();
                for (int profile = 0; profile < profiles.size(); profile++) {
                    boolean covered = offered.get(profile).covers(needed, target.before());
                    if (covered != offers.get(profile).covers(needs, target.after())) {
                        (covered ? stopped : started).add(profiles.get(profile));
                    }
                }
                if (!stopped.isEmpty()) {
                    changes.add(Change.of(ChangeKind.COVERAGE_LOST, feature, target.name(), List.copyOf(stopped)));
                }
                if (!started.isEmpty()) {
                    changes.add(Change.of(ChangeKind.COVERAGE_GAINED, feature, target.name(), List.copyOf(started)));
                }
            }
        }
        return changes;
    }

    /** The names that both versions have and at least one puts in this group. */
    private static List<String> inBoth(Group group, Catalogue before, Catalogue after) {
        return Stream.of(after, before)
                .flatMap(catalogue -> catalogue.groups().members(group).stream())
                .map(Definition::name)
                .distinct()
                .filter(name -> before.find(name) != null && after.find(name) != null)
                .toList();
    }
}
