package capscope.graph.scan;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The parts that an entry point reaches, by name, each with the targets on which it does. */
final class Walk {
    final String stage;
    final Map<Part, Integer> reached = new LinkedHashMap<>();

    private final List<Unit> program;
    private final Map<Part, Part> reachedFrom = new HashMap<>();
    private final Map<Part, List<String>> chains = new HashMap<>();
    private final Deque<Part> open = new ArrayDeque<>();

    /** The types in use, and the methods that were called by name before their type came into use. */
    private final Set<String> types = new HashSet<>();

    private final Map<String, List<Runnable>> waiting = new HashMap<>();

    Walk(List<Unit> program, Part entry, String stage) {
        this.program = program;
        this.stage = stage;
        visit(entry, Guard.ALL_TARGETS, entry);
        for (Unit unit : program) {
            for (Part part : unit.parts) {
                if (isInForce(part)) {
                    visit(part, Guard.ALL_TARGETS, entry);
                } else if (part.form == Part.Form.EXTENSION) {
                    whenUsed(part.name(), () -> visitMembers(part, Guard.ALL_TARGETS));
                }
            }
        }
        for (Part part = open.poll(); part != null; part = open.poll()) {
            follow(part, reached.getOrDefault(part, 0));
        }
    }

    /** Such as GLSL's {@code layout(early_fragment_tests) in;}, which nothing names. */
    private static boolean isInForce(Part part) {
        return part.form == Part.Form.VARIABLES
                && part.unit.tokens.is(part.from, "layout")
                && (part.name().equals("in") || part.name().equals("out"));
    }

    private void visit(Part part, int targets, Part from) {
        int known = reached.getOrDefault(part, 0);
        if ((known | targets) != known) {
            reached.put(part, known | targets);
            reachedFrom.putIfAbsent(part, from);
            open.add(part);
        }
    }

    private void follow(Part part, int targets) {
        if (part.block != null) {
            visit(part.block, targets, part);
        }
        if (part.form == Part.Form.TYPE) {
            visitMembers(part, targets);
        }
        for (Body.Word word : part.body().words) {
            int where = targets & Guard.targets(word.guard(), stage);
            if (where == 0) {
                continue;
            }
            boolean quoted = word.text().equals("patchconstantfunc");
            if (!word.member() && types.add(word.text())) {
                waiting.getOrDefault(word.text(), List.of()).forEach(Runnable::run);
            }
            for (Part used : quoted
                    ? named(part.unit
                            .tokens
                            .between(word.token() + 2, word.token() + 3)
                            .replace("\"", ""))
                    : meanings(part, word)) {
                whenUsed(used.type(), () -> visit(used, where, part));
            }
        }
    }

    private void visitMembers(Part type, int targets) {
        type.members.stream().filter(Part::comesWithItsType).forEach(member -> visit(member, targets, type));
    }

    private void whenUsed(String type, Runnable action) {
        if (type.isEmpty() || types.contains(type)) {
            action.run();
        } else {
            waiting.computeIfAbsent(type, unused -> new ArrayList<>()).add(action);
        }
    }

    List<Part> named(String word) {
        List<Part> found = List.of();
        for (Unit unit : program) {
            List<Part> own = unit.named(word);
            found = found.isEmpty()
                    ? own
                    : own.isEmpty()
                            ? found
                            : Stream.concat(found.stream(), own.stream()).toList();
        }
        return found;
    }

    /** The user's parts that a word may stand for. */
    private List<Part> meanings(Part user, Body.Word word) {
        List<Part> all = named(word.text());
        if (all.isEmpty()) {
            return all;
        }
        boolean qualified =
                user.unit.tokens.kind(word.token() - 1) == ':' && user.unit.tokens.kind(word.token() - 2) == ':';
        return all.stream()
                .filter(part -> part.form != Part.Form.SCOPE && part.takes(word.arguments()))
                .filter(part -> word.arguments() < 0
                        || part.form != Part.Form.VARIABLES
                        || part.unit.tokens.between(part.from, part.head).contains("type"))
                .filter(part -> qualified
                        || (word.member()
                                ? isAfterADot(part)
                                : part.type().isEmpty() || !user.type().isEmpty()))
                .toList();
    }

    private static boolean isAfterADot(Part part) {
        return part.owner != null && !part.unit.tokens.is(part.owner.nameToken - 1, "cbuffer");
    }

    /** Whether a word is the user's own, and so no intrinsic. */
    boolean isOwn(Part user, Body.Word word) {
        return meanings(user, word).stream().anyMatch(reached::containsKey);
    }

    /** The names that lead from the entry point to a part. */
    List<String> callsTo(Part part) {
        return chains.computeIfAbsent(part, this::chain);
    }

    private List<String> chain(Part part) {
        Deque<String> calls = new ArrayDeque<>();
        for (Part step = part, last = null;
                step != null && !step.equals(last);
                last = step, step = reachedFrom.get(step)) {
            if (!step.name().isEmpty()) {
                calls.push(step.name());
            }
        }
        return List.copyOf(calls);
    }
}
