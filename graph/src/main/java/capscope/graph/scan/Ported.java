package capscope.graph.scan;

import static java.util.Objects.requireNonNull;

import capscope.graph.guide.Feature;
import capscope.graph.guide.Language;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** An entry point, and how it fares on each target that was asked about. */
public record Ported(ShaderEntry entry, Map<Language, Porting> targets) {
    public Porting on(Language target) {
        return requireNonNull(targets.get(target));
    }

    public Ported changed(BiFunction<Language, Porting, Porting> change) {
        Map<Language, Porting> changed = new EnumMap<>(Language.class);
        targets.forEach((target, porting) -> changed.put(target, change.apply(target, porting)));
        return new Ported(entry, changed);
    }

    /** Each once. */
    public List<ShaderEntry.FeatureUse> features() {
        Set<Feature> seen = new HashSet<>();
        return entry.features().stream().filter(use -> seen.add(use.feature())).toList();
    }

    /** The lowest version of a target for all the entry points that can run there, and the uses that force it. */
    public record Minimum(String version, List<ShaderEntry.FeatureUse> forcedBy) {}

    public static Minimum minimum(List<Ported> project, Language target) {
        String version = project.stream().map(each -> each.on(target).version()).reduce("", target::later);
        return new Minimum(
                version,
                project.stream()
                        .map(each -> each.on(target))
                        .filter(porting -> porting.version().equals(version))
                        .flatMap(porting -> Stream.ofNullable(porting.forcedBy()))
                        .toList());
    }

    /** The features that some code for SPIR-V uses, each with the files that do. */
    public static Map<Feature, SortedSet<String>> onSpirv(List<ShaderEntry> entries) {
        Map<Feature, SortedSet<String>> files = new LinkedHashMap<>();
        entries.forEach(entry -> entry.features().stream()
                .filter(use -> use.site().isOn(Language.SPIRV))
                .forEach(use -> files.computeIfAbsent(use.feature(), unused -> new TreeSet<>())
                        .add(use.site().place().file())));
        return files;
    }
}
