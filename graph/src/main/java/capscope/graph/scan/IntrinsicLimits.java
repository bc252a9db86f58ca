package capscope.graph.scan;

import static java.util.Objects.requireNonNull;

import capscope.graph.guide.Language;
import capscope.graph.sets.Bits;
import capscope.graph.sets.Space;
import capscope.graph.slang.functions.FunctionIndex;
import capscope.graph.slang.functions.Overload;
import capscope.graph.slang.requirements.Formula;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The targets and stages in which Slang's core module has an intrinsic, by whichever overload. A method goes by {@code .name}, and by {@code Type.name} where that says more. */
@FunctionalInterface
public interface IntrinsicLimits {
    /** For each target that it is limited on, the stages that have it, which may be none. */
    Map<Language, List<String>> of(String word);

    /** Those of a loaded core module, for each of its names. A target that the definitions lack has no limit. */
    static SortedMap<String, Map<Language, List<String>>> in(FunctionIndex index) {
        Map<String, List<Overload>> byWord = new HashMap<>();
        for (Overload overload : index.all()) {
            if (overload.isOfCore() && !overload.word().isEmpty()) {
                byWord.computeIfAbsent(overload.word(), unused -> new ArrayList<>())
                        .add(overload);
                if (overload.name().matches("[A-Z]\\w*Buffer\\.\\w+")) {
                    byWord.computeIfAbsent(overload.name(), unused -> new ArrayList<>())
                            .add(overload);
                }
            }
        }
        SortedMap<String, Map<Language, List<String>>> limits = new TreeMap<>();
        byWord.forEach((word, overloads) -> limits.put(
                word, of(overloads.stream().map(Overload::requirement).toList())));
        limits.entrySet()
                .removeIf(each -> each.getKey().indexOf('.') > 0
                        && each.getValue()
                                .equals(limits.get(
                                        each.getKey().substring(each.getKey().indexOf('.')))));
        limits.values().removeIf(Map::isEmpty);
        return limits;
    }

    /** Of some alternatives; a null stands for one that cannot be resolved. */
    static Map<Language, List<String>> of(List<@Nullable Formula> alternatives) {
        Map<Language, List<String>> limits = new EnumMap<>(Language.class);
        if (alternatives.stream().anyMatch(each -> each == null || each.set().isEmpty())) {
            return limits;
        }
        Space space = requireNonNull(alternatives.get(0)).set().space();
        for (Language language : Language.ALL) {
            int target = space.targets().positionOf(language.key());
            Bits stages = target < 0
                    ? space.stages().all()
                    : alternatives.stream()
                            .map(each -> requireNonNull(each).set().spelledOut().stages(target))
                            .reduce(Bits.NONE, Bits::or);
            if (!stages.equals(space.stages().all())) {
                limits.put(
                        language,
                        space.stages().names(stages).stream()
                                .map(EntryFinder::stageNamed)
                                .toList());
            }
        }
        return limits;
    }
}
