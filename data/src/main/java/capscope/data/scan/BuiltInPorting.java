package capscope.data.scan;

import static java.util.Objects.requireNonNull;

import capscope.data.io.AtomicFiles;
import capscope.data.io.Progress;
import capscope.data.io.TextFiles;
import capscope.data.sources.SlangSource;
import capscope.graph.definitions.Lazy;
import capscope.graph.guide.Language;
import capscope.graph.scan.IntrinsicLimits;
import capscope.graph.scan.PortingFacts;
import capscope.graph.slang.functions.FunctionIndex;
import capscope.graph.slang.functions.FunctionScanner;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** The scan's facts that ship with CapScope. The heads of porting.tsv and intrinsics.tsv describe their lines. */
public final class BuiltInPorting {
    private static final Lazy<PortingFacts> FACTS = new Lazy<>(BuiltInPorting::load);

    private BuiltInPorting() {}

    public static PortingFacts facts() {
        return FACTS.get();
    }

    private static PortingFacts load() {
        Map<String, Map<String, String>> kinds = new HashMap<>();
        for (String line : lines("porting.tsv")) {
            String[] fields = line.split("\t", -1);
            for (String subject : fields[1].split(" ", -1)) {
                for (String target : fields[2].split(" ", -1)) {
                    kinds.computeIfAbsent(fields[0], unused -> new HashMap<>())
                            .put(PortingFacts.key(subject, requireNonNull(Language.of(target), target)), fields[3]);
                }
            }
        }
        Map<String, String> limits = new HashMap<>();
        for (String line : lines("intrinsics.tsv")) {
            String own = line.substring(0, line.indexOf('\t'));
            for (String word : line.substring(own.length() + 1).split(" ", -1)) {
                limits.put(word, own);
            }
        }
        Map<String, Map<Language, List<String>>> parsed = new ConcurrentHashMap<>();
        return new PortingFacts(
                word -> limits.containsKey(word)
                        ? parsed.computeIfAbsent(limits.get(word), BuiltInPorting::limits)
                        : Map.of(),
                kinds.getOrDefault("passed", Map.of()),
                kinds.getOrDefault("instead", Map.of()));
    }

    private static List<String> lines(String name) {
        return TextFiles.resource(BuiltInPorting.class, name)
                .lines()
                .filter(line -> !line.startsWith("#"))
                .toList();
    }

    private static Map<Language, List<String>> limits(String text) {
        Map<Language, List<String>> limits = new EnumMap<>(Language.class);
        for (String target : text.split(" ", -1)) {
            List<String> words = List.of(target.split("[:,]", -1));
            limits.put(requireNonNull(Language.of(words.get(0))), words.subList(1, words.size()));
        }
        return limits;
    }

    /** Writes intrinsics.tsv afresh. The arguments are a source of Slang, its release, and the file. */
    public static void main(String[] arguments) {
        SlangSource slang = SlangSource.of(arguments[0]);
        Map<String, List<String>> byLimits = new TreeMap<>();
        IntrinsicLimits.in(new FunctionIndex(
                        FunctionScanner.scan(slang.coreModule(Progress.NONE)), slang.catalogue(Progress.NONE)))
                .forEach((word, limits) -> byLimits.computeIfAbsent(
                                limits.entrySet().stream()
                                        .map(each -> each.getKey().key()
                                                + (each.getValue().isEmpty()
                                                        ? ""
                                                        : ":" + String.join(",", each.getValue())))
                                        .collect(Collectors.joining(" ")),
                                unused -> new ArrayList<>())
                        .add(word));
        AtomicFiles.write(
                Path.of(arguments[2]),
                "# Worked out from the [require] attributes of Slang " + arguments[1]
                        + "'s core module (Apache-2.0 with the LLVM exception). Generated; docs/data.md has the command.\n"
                        + "# The targets on which some intrinsics are limited, each with the stages that have them, and then their names.\n"
                        + byLimits.entrySet().stream()
                                .map(each -> each.getKey() + "\t" + String.join(" ", each.getValue()) + "\n")
                                .collect(Collectors.joining()));
    }
}
