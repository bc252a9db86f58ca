package capscope.graph.scan;

import static java.util.Map.entry;

import capscope.graph.definitions.Labels;
import capscope.graph.slang.functions.Tokens;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds the entry points of a file, by their attributes, the file's name, or their semantics. */
final class EntryFinder {
    record Found(Part function, String stage) {}

    private static final Map<String, String> SYNONYMS = Map.of(
            "pixel",
            "fragment",
            "raygeneration",
            "raygen",
            "task",
            "amplification",
            "tesscontrol",
            "hull",
            "tesseval",
            "domain");

    /** The first that a function has decides. */
    private static final List<Map.Entry<String, String>> BY_ATTRIBUTE = List.of(
            entry("nodelaunch", "node"),
            entry("patchconstantfunc", "hull"),
            entry("outputcontrolpoints", "hull"),
            entry("domain", "domain"),
            entry("maxvertexcount", "geometry"),
            entry("outputtopology", "mesh"),
            entry("numthreads", "compute"));

    private final Unit unit;
    private final Tokens tokens;
    private final List<Unit> program;

    private EntryFinder(Unit unit, List<Unit> program) {
        this.unit = unit;
        this.program = program;
        tokens = unit.tokens;
    }

    static String stageNamed(String name) {
        String plain = Labels.plain(name).toLowerCase(Locale.ROOT);
        return SYNONYMS.getOrDefault(plain, plain);
    }

    static List<Found> in(Unit unit, List<Unit> program) {
        EntryFinder finder = new EntryFinder(unit, program);
        List<Found> found = new ArrayList<>();
        for (Part part : unit.parts) {
            if (part.parameters() >= 0 && part.type().isEmpty() && unit.tokens.kind(part.head) == '{') {
                finder.stages(part).forEach(stage -> found.add(new Found(part, stage)));
            }
        }
        return found;
    }

    private List<String> stages(Part function) {
        List<String> named = new ArrayList<>();
        Set<String> attributes = new HashSet<>();
        for (int at = function.from; at < function.nameToken; at++) {
            if (tokens.kind(at + 1) == '(' && (tokens.kind(at - 1) == '[' || tokens.kind(at - 1) == ',')) {
                String attribute = tokens.word(at).toLowerCase(Locale.ROOT);
                attributes.add(attribute);
                if (attribute.equals("shader")) {
                    named.add(stageNamed(tokens.between(at + 2, at + 3).replace("\"", "")));
                }
            }
        }
        if (!named.isEmpty()) {
            return named;
        }
        for (Map.Entry<String, String> sign : BY_ATTRIBUTE) {
            if (attributes.contains(sign.getKey())) {
                return List.of(
                        sign.getValue().equals("compute")
                                        && function.body().words.stream()
                                                .anyMatch(word -> word.text().equals("DispatchMesh"))
                                ? "amplification"
                                : sign.getValue());
            }
        }
        boolean isMain = function.name().equals("main");
        String stage = isMain && !unit.stage.isEmpty()
                ? stageNamed(unit.stage)
                : Dialect.of(unit.name) == Dialect.GLSL ? "" : bySemantics(function, isMain);
        return stage.isEmpty() || (!isMain && isCalled(function)) ? List.of() : List.of(stage);
    }

    private String bySemantics(Part function, boolean isMain) {
        int close = tokens.after(function.parameters());
        Set<String> outputs = new HashSet<>();
        Set<String> inputs = new HashSet<>();
        addSemantics(close, function.head, outputs);
        // What is included may return a vertex and still be only a helper.
        if (function.name().toLowerCase(Locale.ROOT).contains("main")
                || (Dialect.of(unit.name) == Dialect.HLSL
                        && unit.place(function.nameToken).file().equals(unit.name))) {
            addSemantics(function.nameToken - 1, function.nameToken, outputs);
        }
        List<Integer> starts = Body.arguments(tokens, function.parameters());
        for (int i = 0; i < starts.size(); i++) {
            int end = i + 1 < starts.size() ? starts.get(i + 1) : close;
            boolean out = IntStream.range(starts.get(i), end).anyMatch(at -> tokens.is(at, "out"));
            addSemantics(starts.get(i), end, out ? outputs : inputs);
        }
        if (outputs.stream().anyMatch(name -> name.equals("sv_target") || name.startsWith("sv_depth"))) {
            return "fragment";
        }
        return outputs.contains("sv_position") ? "vertex" : isMain && inputs.contains("sv_position") ? "fragment" : "";
    }

    /** Those in a range, and those of the structs that it names. */
    private void addSemantics(int from, int to, Set<String> found) {
        for (int at = from; at < to; at++) {
            found.add(Spellings.key(tokens.word(at)));
            for (Unit other : program) {
                other.named(tokens.word(at))
                        .forEach(type -> type.members.forEach(
                                field -> field.body().words.forEach(word -> found.add(Spellings.key(word.text())))));
            }
        }
    }

    private boolean isCalled(Part function) {
        return unit.parts.stream()
                .anyMatch(other -> !other.name().equals(function.name())
                        && other.form == Part.Form.FUNCTION
                        && other.body().words.stream()
                                .anyMatch(word -> word.text().equals(function.name())));
    }
}
