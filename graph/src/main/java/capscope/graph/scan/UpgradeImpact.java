package capscope.graph.scan;

import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Definition;
import capscope.graph.definitions.Labels;
import capscope.graph.guide.Level;
import capscope.graph.sets.Bits;
import capscope.graph.slang.diff.Change;
import capscope.graph.slang.diff.Diff;
import capscope.graph.slang.functions.FunctionIndex;
import capscope.graph.slang.functions.Overload;
import capscope.graph.slang.requirements.Formula;
import capscope.graph.slang.requirements.StageNeed;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One change between two versions of Slang that touches some shaders.
 *
 * @param cause the name whose definition changed, or a function whose own attributes did
 * @param subject the name or the function that the shaders use
 * @param target "" for all
 */
public record UpgradeImpact(
        String cause, String subject, String target, boolean loss, String details, List<Place> uses) {
    /** A name is used where a {@code [require]} has it, or the feature that it stands for is used. */
    public static Map<String, List<Place>> namesUsed(List<ShaderEntry> entries) {
        Map<String, List<Place>> used = new TreeMap<>();
        for (ShaderEntry entry : entries) {
            entry.declared()
                    .forEach(each ->
                            each.attributes().forEach(names -> names.forEach(name -> note(used, name, each.site()))));
            entry.features().forEach(use -> use.feature().slangNames().forEach(name -> note(used, name, use.site())));
        }
        return used;
    }

    private static void note(Map<String, List<Place>> used, String name, Site site) {
        used.computeIfAbsent(name, unused -> new ArrayList<>()).add(site.place());
    }

    /** The functions that the shaders call, and that need something else on a target by even their least demanding overload. */
    public static List<UpgradeImpact> ofFunctions(
            List<ShaderEntry> entries, Diff diff, FunctionIndex before, FunctionIndex after) {
        Map<String, List<Place>> used = new TreeMap<>();
        entries.forEach(entry -> entry.intrinsics()
                .forEach(site ->
                        note(used, site.word().substring(Math.max(0, site.word().indexOf('.'))), site)));
        Map<String, List<Overload>> old = before.all().stream().collect(Collectors.groupingBy(Overload::word));
        Map<String, List<Overload>> now = after.all().stream().collect(Collectors.groupingBy(Overload::word));
        List<UpgradeImpact> impacts = new ArrayList<>();
        used.forEach((word, places) -> {
            List<Overload> was = old.getOrDefault(word, List.of());
            List<Overload> is = now.getOrDefault(word, List.of());
            String name = word.replace(".", "");
            if (was.isEmpty() != is.isEmpty()) {
                impacts.add(new UpgradeImpact(
                        name,
                        name,
                        "",
                        is.isEmpty(),
                        is.isEmpty() ? "no longer in the core module" : "new in the core module",
                        places));
                return;
            }
            for (String target :
                    was.isEmpty() ? List.<String>of() : diff.after().names()) {
                Need from = Need.of(diff.before().catalogue(), was, target);
                Need to = Need.of(diff.after().catalogue(), is, target);
                if (from != null && to != null && !from.equals(to)) {
                    impacts.add(new UpgradeImpact(
                            cause(name, was, is, diff, target),
                            name,
                            target,
                            to.isMoreThan(from),
                            from + ", and now " + to,
                            places));
                }
            }
        });
        return impacts;
    }

    private static String cause(String function, List<Overload> was, List<Overload> is, Diff diff, String target) {
        Set<String> names = names(is);
        return !names.equals(names(was))
                ? function
                : diff.changes().stream()
                        .filter(change -> change.target().equals(target) && names.contains(change.name()))
                        .map(Change::name)
                        .findFirst()
                        .orElse(function);
    }

    private static Set<String> names(List<Overload> overloads) {
        return overloads.stream()
                .flatMap(overload -> Stream.ofNullable(overload.requirement()))
                .flatMap(formula -> formula.names().stream())
                .map(Definition::name)
                .collect(Collectors.toSet());
    }

    /** The lowest version on a target, and the stages if they are limited; no version if it is not available. */
    private record Need(@Nullable String version, String stages) {
        /** Null if the definitions lack the target, or an attribute cannot be resolved. */
        static @Nullable Need of(Catalogue catalogue, List<Overload> overloads, String name) {
            int target = catalogue.space().targets().positionOf(name);
            List<Formula> requirements = overloads.stream()
                    .flatMap(overload -> Stream.ofNullable(overload.requirement()))
                    .toList();
            if (target < 0 || requirements.size() < overloads.size()) {
                return null;
            }
            List<StageNeed> needs = requirements.stream()
                    .flatMap(formula -> StageNeed.of(catalogue, formula.set(), target).stream())
                    .toList();
            return new Need(
                    needs.stream()
                            .min(Comparator.comparingInt(StageNeed::version))
                            .map(need -> need.versionLabel(catalogue))
                            .orElse(null),
                    needs.isEmpty()
                            ? ""
                            : Labels.stageLimit(
                                    catalogue.space(),
                                    needs.stream().map(StageNeed::stages).reduce(Bits.NONE, Bits::or)));
        }

        boolean isMoreThan(Need other) {
            if (version == null || other.version == null) {
                return version == null;
            }
            Level level = Level.typed(version);
            Level was = Level.typed(other.version);
            boolean raised = level != null
                    && (was == null
                            || !level.language()
                                    .later(was.version(), level.version())
                                    .equals(was.version()));
            return raised
                    || (!stages.isEmpty()
                            && (other.stages.isEmpty()
                                    || Stream.of(other.stages.split("\\W+"))
                                            .anyMatch(stage -> !stages.contains(stage))));
        }

        @Override
        public String toString() {
            return version == null ? "not available" : version + (stages.isEmpty() ? "" : " (" + stages + ")");
        }
    }
}
