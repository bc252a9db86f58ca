package capscope.graph.scan;

import capscope.graph.slang.functions.Lexer;
import capscope.graph.slang.functions.Tokens;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The features that no word shows by itself, but its arguments or the declaration of what it works on do. They are given by id. */
final class Forms {
    /** How many arguments each takes before its clamp of the level of detail. */
    private static final Map<String, Integer> BEFORE_CLAMP =
            Map.of("Sample", 3, "SampleBias", 4, "SampleCmp", 4, "SampleGrad", 5);

    private static final Set<String> WIDE = Set.of("uint64_t", "int64_t");
    private static final Set<String> HALF = Set.of("half", "half2", "float16_t");
    private static final Set<String> DOUBLE =
            Set.of("double", "double2", "double3", "double4", "dvec2", "dvec3", "dvec4");
    private static final Set<String> ATOMIC_METHODS = Set.of(
            "add", "sub", "min", "max", "exchange", "compareExchange", "and", "or", "xor", "increment", "decrement");
    private static final Pattern TEXTURE = Pattern.compile(
            "(?:RW|RasterizerOrdered)?Texture\\w+|Sampler\\w+|[iu]?(?:sampler|texture|image)[123CB]\\w+");

    private final Walk walk;
    private final Part part;
    private final Tokens tokens;

    Forms(Walk walk, Part part) {
        this.walk = walk;
        this.part = part;
        tokens = part.unit.tokens;
    }

    /** {@code spelled} is the feature that the word alone shows, or "". */
    List<String> of(Body.Word word, String spelled) {
        String text = word.text();
        int at = word.token();
        if (spelled.equals("atomics-32") && word.arguments() > 0) {
            return word.member() ? List.of(spelled) : atomics(text, declared(at + 2, 1));
        } else if (word.member() && word.arguments() >= 0 && ATOMIC_METHODS.contains(text)) {
            Set<String> target = declared(at - 2, -1);
            return target.contains("Atomic") ? atomics(text, target) : List.of();
        } else if (word.member() && BEFORE_CLAMP.containsKey(text) && word.arguments() > 0) {
            return sampling(word);
        } else if (spelled.equals("texture-gather") && word.member() && hasVaryingOffsets(word)) {
            return List.of(spelled, "texture-gather-offsets");
        } else if (word.member() && text.equals("Load") && word.arguments() == 4) {
            return List.of("sparse-residency");
        } else if (spelled.equals("wave-size") && word.arguments() > 1) {
            return List.of(spelled, "wave-size-range");
        } else if (text.equals("vector")
                && tokens.kind(at + 3) == ','
                && tokens.word(at + 4).matches("[5-9]|\\d\\d+")) {
            return List.of("long-vectors");
        } else if (text.equals("Ptr") && tokens.kind(at + 1) == '<') {
            return List.of("buffer-pointers");
        }
        return spelled.isEmpty() ? List.of() : List.of(spelled);
    }

    /** The type of the buffer that a method is called on, or "". Buffers share their methods' names with textures, and not their limits. */
    String bufferBefore(Body.Word method) {
        List<String> buffers = method.text().charAt(0) >= 'a'
                ? List.of()
                : declared(method.token() - 2, -1).stream()
                        .filter(word -> word.endsWith("dBuffer") || word.endsWith("sBuffer"))
                        .toList();
        return buffers.size() == 1
                        && tokens.kind(method.token() - 2) == Lexer.WORD
                        && tokens.kind(method.token() - 3) != '.'
                ? buffers.get(0)
                : "";
    }

    /** The feature that a symbol shows, or "". */
    String ofSymbol(int at) {
        boolean declaring = at < part.head && !part.holdsParts();
        return switch (tokens.kind(at)) {
            case '*' -> declaring && isPointer(at) ? "buffer-pointers" : "";
            case '[' ->
                declaring
                                && tokens.kind(at + 1) == ']'
                                && wordsOf(part.from, at).stream()
                                        .anyMatch(word -> TEXTURE.matcher(word).matches())
                                && part.form == Part.Form.VARIABLES
                        ? "descriptor-indexing"
                        : "";
            case '/' -> !declaring && !Collections.disjoint(declared(at + 1, 1), DOUBLE) ? "double-division" : "";
            default -> "";
        };
    }

    /** A star after a type, where no initialiser and no size of an array has begun. */
    private boolean isPointer(int star) {
        for (int at = star - 1; at >= part.from && tokens.kind(at) != ',' && at != part.parameters(); at--) {
            if (tokens.kind(at) == '=' || tokens.after(at) > star || tokens.afterGenerics(at) > star) {
                return false;
            }
        }
        return tokens.kind(star + 1) == Lexer.WORD
                && tokens.word(star + 1).charAt(0) > '9'
                && !tokens.is(star - 1, "operator")
                && star > part.parameters()
                && (part.parameters() >= 0 || part.form == Part.Form.VARIABLES);
    }

    private static List<String> atomics(String operation, Set<String> target) {
        boolean image = target.stream().anyMatch(word -> word.startsWith("RWTexture"));
        boolean compares = operation.toLowerCase(Locale.ROOT).matches(".*(min|max)");
        if (!Collections.disjoint(target, WIDE)) {
            return List.of(
                    image
                            ? "atomics-64-images"
                            : target.contains("groupshared") || target.contains("shared")
                                    ? "atomics-64-shared"
                                    : "atomics-64");
        } else if (!Collections.disjoint(target, HALF)) {
            return List.of("atomics-half");
        } else if (target.contains("float")
                && !operation.toLowerCase(Locale.ROOT).contains("exchange")) {
            return List.of(compares ? "atomics-float-min-max" : "atomics-float-add");
        }
        return image ? List.of("atomics-32", "atomics-images") : List.of("atomics-32");
    }

    private List<String> sampling(Body.Word word) {
        List<String> features =
                new ArrayList<>(List.of(word.text().equals("SampleCmp") ? "shadow-compare" : "texture-sampling"));
        if (!word.text().equals("SampleGrad")) {
            features.add("derivatives");
        }
        if (word.arguments() > BEFORE_CLAMP.getOrDefault(word.text(), 0)) {
            features.add("texture-min-lod");
        }
        return features;
    }

    /** Four offsets, or one that is made of a local variable. */
    private boolean hasVaryingOffsets(Body.Word word) {
        int offset = word.text().startsWith("GatherCmp") ? 3 : 2;
        List<Integer> starts = Body.arguments(tokens, word.token() + 1);
        return starts.size() > offset + 3
                || (starts.size() == offset + 1
                        && wordsOf(starts.get(offset), tokens.after(word.token() + 1)).stream()
                                .anyMatch(name -> part.body().locals.containsKey(name)
                                        && !localWords(name).contains("const")));
    }

    /** The words of the declarations in a chain such as {@code a[i].b}, read on from its first word or back from its last token. */
    private Set<String> declared(int start, int step) {
        Set<String> words = new HashSet<>();
        int open = 0;
        for (int at = start; at >= part.from && at < part.to && Math.abs(at - start) < 64; at += step) {
            char kind = tokens.kind(at);
            open += kind == '[' ? step : kind == ']' ? -step : 0;
            if (open < 0 || (open == 0 && kind != Lexer.WORD && kind != '.' && kind != '[' && kind != ']')) {
                break;
            }
            if (open == 0 && kind == Lexer.WORD) {
                addDeclaration(tokens.word(at), tokens.kind(at - 1) == '.', words);
            }
        }
        return words;
    }

    private void addDeclaration(String name, boolean field, Set<String> words) {
        if (!field && part.body().locals.containsKey(name)) {
            words.addAll(localWords(name));
            return;
        }
        for (Part other : walk.named(name)) {
            if (other.form == Part.Form.VARIABLES && walk.reached.containsKey(other)) {
                Tokens theirs = other.unit.tokens;
                // In a block, only the member's own statement tells its type.
                int last = IntStream.range(other.from, other.to)
                        .filter(at -> theirs.is(at, name))
                        .findFirst()
                        .orElse(other.from);
                for (int at = last; at >= other.from && theirs.kind(at) != ';' && theirs.kind(at) != '{'; at--) {
                    words.add(theirs.word(at));
                }
            }
        }
    }

    private Set<String> localWords(String name) {
        int last = part.body().locals.getOrDefault(name, part.from);
        int first = last;
        while (first > part.from && ";{}(,".indexOf(tokens.kind(first - 1)) < 0) {
            first--;
        }
        return wordsOf(first, last);
    }

    private Set<String> wordsOf(int from, int to) {
        return IntStream.range(from, to).mapToObj(tokens::word).collect(Collectors.toSet());
    }
}
