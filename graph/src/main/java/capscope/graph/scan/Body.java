package capscope.graph.scan;

import capscope.graph.slang.functions.FunctionScanner;
import capscope.graph.slang.functions.Lexer;
import capscope.graph.slang.functions.Tokens;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The words that a part uses, less those that it declares for itself. */
final class Body {
    /**
     * One use of a word.
     *
     * @param member whether a dot comes before it
     * @param arguments how many it is called with, or -1
     */
    record Word(
            String text,
            int token,
            boolean member,
            int arguments,
            @Nullable Guard guard) {}

    static final String TARGET_SWITCH = "__target_switch";

    private static final Set<String> NO_TYPES = Set.of("return", "else", "case", "do", "throw", "try", "defer");

    final List<Word> words = new ArrayList<>();

    /** Parameters and local variables, each with the token of its name. */
    final Map<String, Integer> locals = new HashMap<>();

    int leastArguments;
    int mostArguments;

    private final Tokens tokens;
    private final boolean ofFunction;

    Body(Part part) {
        tokens = part.unit.tokens;
        ofFunction = part.form == Part.Form.FUNCTION;
        if (part.parameters() >= 0) {
            List<Integer> starts = arguments(tokens, part.parameters());
            String written = tokens.between(part.parameters(), tokens.after(part.parameters()));
            mostArguments =
                    written.contains("expand ") ? Integer.MAX_VALUE : written.equals("(void)") ? 0 : starts.size();
            leastArguments = written.contains("expand ")
                    ? 0
                    : mostArguments
                            - (int) written.chars().filter(c -> c == '=').count();
        }
        read(part.from, part.holdsParts() ? part.head : part.to, null, 0);
    }

    /** The first token of each argument in the brackets that open here. */
    static List<Integer> arguments(Tokens tokens, int open) {
        List<Integer> starts = new ArrayList<>();
        for (int at = open + 1; at < tokens.after(open) - 1; ) {
            if (at == open + 1 || tokens.kind(at - 1) == ',') {
                starts.add(at);
            }
            // In "a < b, c > d" the brackets are comparisons; after a type's or a function's they are followed by more
            // of it.
            int generic = tokens.afterGenerics(at);
            at = generic > at && generic < tokens.after(open) && isGeneric(tokens, at, generic)
                    ? generic
                    : tokens.after(at);
        }
        return starts;
    }

    private static boolean isGeneric(Tokens tokens, int open, int after) {
        String name = tokens.word(open - 1);
        return tokens.kind(after) == '('
                || name.equals("vector")
                || name.equals("matrix")
                || (!name.isEmpty() && Character.isUpperCase(name.charAt(0)));
    }

    private void read(int from, int to, @Nullable Guard guard, int depth) {
        for (int at = from; at < to; at++) {
            String word = tokens.word(at);
            if (word.isEmpty() || word.charAt(0) <= '9') {
                continue;
            }
            if ((word.equals(TARGET_SWITCH) || word.equals("__stage_switch"))
                    && tokens.kind(at + 1) == '{'
                    && depth < FunctionScanner.DEEPEST_NESTING) {
                readSwitch(at, guard, depth);
                at = tokens.after(at + 1) - 1;
                continue;
            }
            boolean member = tokens.kind(at - 1) == '.';
            int next = tokens.kind(at + 1) == '<' && isGeneric(tokens, at + 1, tokens.afterGenerics(at + 1))
                    ? tokens.afterGenerics(at + 1)
                    : at + 1;
            boolean called = tokens.kind(next) == '(';
            if (ofFunction && !member && !called && declares(at)) {
                locals.putIfAbsent(word, at);
            } else if (member || called || !locals.containsKey(word)) {
                words.add(new Word(
                        word, at, member, called ? arguments(tokens, next).size() : -1, guard));
            }
            // Assembly has words of its own.
            at = word.equals("spirv_asm") && tokens.kind(at + 1) == '{' ? tokens.after(at + 1) - 1 : at;
        }
    }

    /** A word after a type, and before the end of a declarator. */
    private boolean declares(int at) {
        boolean afterType = (tokens.kind(at - 1) == Lexer.WORD && !NO_TYPES.contains(tokens.word(at - 1)))
                || (tokens.kind(at - 1) == '>' && closesGenerics(at - 1));
        return afterType && ("=;,)[".indexOf(tokens.kind(at + 1)) >= 0 || tokens.isColon(at + 1));
    }

    private boolean closesGenerics(int close) {
        for (int open = close - 1; open > close - 16 && open > 0; open--) {
            if (tokens.kind(open) == '<' && tokens.afterGenerics(open) == close + 1) {
                return isGeneric(tokens, open, close + 1);
            }
        }
        return false;
    }

    private void readSwitch(int keyword, @Nullable Guard outer, int depth) {
        boolean ofStages = !tokens.is(keyword, TARGET_SWITCH);
        int end = tokens.after(keyword + 1) - 1;
        List<String> all = new ArrayList<>();
        boolean hasDefault = false;
        for (int at = keyword + 2; at < end; ) {
            List<String> labels = new ArrayList<>();
            boolean isDefault = false;
            for (; at < end && isLabel(at); at += tokens.is(at, "default") ? 2 : 3) {
                isDefault |= tokens.is(at, "default");
                labels.addAll(tokens.is(at, "case") ? List.of(tokens.word(at + 1)) : List.of());
            }
            int start = at;
            while (at < end && !isLabel(at)) {
                at = tokens.after(at);
            }
            // A label beside the default is one of the rest.
            all.addAll(isDefault ? List.of() : labels);
            hasDefault |= isDefault;
            read(start, Math.min(at, end), new Guard(outer, ofStages, isDefault ? List.of() : labels, all), depth + 1);
        }
        if (!hasDefault && !ofStages) {
            words.add(new Word(TARGET_SWITCH, keyword, false, -1, new Guard(outer, false, List.of(), all)));
        }
    }

    private boolean isLabel(int at) {
        return tokens.is(at, "case") || tokens.is(at, "default");
    }
}
