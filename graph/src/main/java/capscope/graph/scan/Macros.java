package capscope.graph.scan;

import capscope.graph.text.InputException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The macros of one translation unit, and their expansion. */
final class Macros {
    static final int MOST_TOKENS = 1_000_000;
    static final int DEEPEST_NESTING = 200;

    /** Before a macro's name, the end of its expansion, from where it may expand again. */
    private static final String END = "\0";

    private static final String VARIADIC = "__VA_ARGS__";

    /** It has no parameters if it is used without brackets. */
    private record Macro(@Nullable List<String> parameters, List<String> body) {}

    private final Map<String, Macro> defined = new HashMap<>();
    private final Set<String> active = new HashSet<>();
    private int spent;

    boolean has(String name) {
        return defined.containsKey(name);
    }

    void define(String name, String value) {
        defined.put(name, new Macro(null, new TokenReader(value, 0, true).rest()));
    }

    /** {@code rest} starts with the brackets of the parameters, if it takes any. */
    void define(String name, boolean takesArguments, List<String> rest) {
        int close = takesArguments ? rest.indexOf(")") : -1;
        List<String> parameters = close < 0
                ? null
                : rest.subList(1, close).stream()
                        .filter(token -> !token.equals(","))
                        .map(token -> token.equals(".") ? VARIADIC : token)
                        .distinct()
                        .toList();
        defined.put(name, new Macro(parameters, rest.subList(close + 1, rest.size())));
    }

    void undefine(String name) {
        defined.remove(name);
    }

    /** A macro at the end of the tokens may take its arguments from {@code more}. */
    List<String> expand(List<String> tokens, @Nullable TokenReader more) {
        return expand(tokens, more, 0);
    }

    private List<String> expand(List<String> tokens, @Nullable TokenReader more, int depth) {
        List<String> done = new ArrayList<>();
        Deque<String> left = new ArrayDeque<>(tokens);
        for (String token = take(left, null); !token.isEmpty(); token = take(left, null)) {
            Macro macro = active.contains(token) ? null : defined.get(token);
            if (macro == null || (macro.parameters != null && !peek(left, more).equals("("))) {
                done.add(token);
                continue;
            }
            List<String> body = substituted(
                    macro,
                    macro.parameters == null ? List.of() : arguments(token, macro.parameters, left, more),
                    depth);
            active.add(token);
            left.push(END + token);
            for (int i = body.size() - 1; i >= 0; i--) {
                left.push(body.get(i));
            }
        }
        return done;
    }

    private String take(Deque<String> left, @Nullable TokenReader more) {
        spend(1);
        while (!left.isEmpty() && left.peek().startsWith(END)) {
            active.remove(left.pop().substring(1));
        }
        return !left.isEmpty() ? left.pop() : more == null ? "" : more.next();
    }

    private static String peek(Deque<String> left, @Nullable TokenReader more) {
        return left.stream()
                .filter(token -> !token.startsWith(END))
                .findFirst()
                .orElseGet(() -> more == null ? "" : more.peek());
    }

    private List<List<String>> arguments(
            String name, List<String> parameters, Deque<String> left, @Nullable TokenReader more) {
        List<List<String>> arguments = new ArrayList<>(List.of(new ArrayList<>()));
        take(left, more);
        for (int open = 0; ; ) {
            String token = take(left, more);
            open += token.equals("(") ? 1 : token.equals(")") ? -1 : 0;
            if (open < 0) {
                return arguments;
            } else if (token.isEmpty()) {
                throw new InputException("the arguments of the macro " + name + " have no end");
            } else if (open == 0 && token.equals(",") && parameters.indexOf(VARIADIC) != arguments.size() - 1) {
                arguments.add(new ArrayList<>());
            } else {
                arguments.get(arguments.size() - 1).add(token);
            }
        }
    }

    private List<String> substituted(Macro macro, List<List<String>> arguments, int depth) {
        if (depth > DEEPEST_NESTING) {
            throw new InputException("macros nest deeper than the limit of " + DEEPEST_NESTING);
        }
        List<String> body = macro.body;
        List<String> result = new ArrayList<>();
        boolean lastWasEmpty = false;
        for (int i = 0; i < body.size(); i++) {
            boolean pasted = isPaste(body, i) && i + 2 < body.size();
            boolean quoted = !pasted && body.get(i).equals("#") && macro.parameters != null && i + 1 < body.size();
            i += pasted ? 2 : quoted ? 1 : 0;
            int place = macro.parameters == null ? -1 : macro.parameters.indexOf(body.get(i));
            List<String> value =
                    place < 0 ? List.of(body.get(i)) : place < arguments.size() ? arguments.get(place) : List.of();
            value = quoted
                    ? List.of('"' + String.join("", value).replace("\"", "") + '"')
                    : place < 0 || pasted || isPaste(body, i + 1) ? value : expand(value, null, depth + 1);
            if (pasted && !lastWasEmpty && !value.isEmpty() && !result.isEmpty()) {
                result.add(result.remove(result.size() - 1) + value.get(0));
                result.addAll(value.subList(1, value.size()));
            } else {
                result.addAll(value);
            }
            lastWasEmpty = value.isEmpty() && (lastWasEmpty || !pasted);
            // Pasting and quoting can double a token's length at each level.
            spend(value.size()
                    + (result.isEmpty() ? 0 : result.get(result.size() - 1).length() / 64));
        }
        return result;
    }

    private static boolean isPaste(List<String> body, int at) {
        return at + 1 < body.size()
                && body.get(at).equals("#")
                && body.get(at + 1).equals("#");
    }

    private void spend(int tokens) {
        spent += tokens;
        if (spent > MOST_TOKENS) {
            throw new InputException("macros expand to more than the limit of " + MOST_TOKENS + " tokens");
        }
    }
}
