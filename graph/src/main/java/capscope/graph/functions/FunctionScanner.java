package capscope.graph.functions;

import capscope.graph.text.InputException;
import capscope.graph.text.SourceText;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds declarations and their {@code [require]} attributes in Slang source. It does not read function bodies. */
public final class FunctionScanner {
    public static final int DEEPEST_NESTING = 64;
    static final int MOST_TOKENS = 4_000_000;

    private static final Set<String> TYPES = Set.of("struct", "class", "interface", "enum", "cbuffer");
    private static final Set<String> SCOPES = Set.of("extension", "__extension", "namespace");
    private static final Set<String> ACCESSORS = Set.of("get", "set", "ref");
    private static final Set<String> AFTER_PARAMETERS = Set.of("where", "throws");

    private final Declarations found;
    private final String file;
    private final SourceText source;
    private final Tokens tokens;
    private final BitSet attached = new BitSet();
    private String module = "";

    private FunctionScanner(Declarations found, String file, String text) {
        this.found = found;
        this.file = file;
        this.source = new SourceText(file, text);
        // A lone CR ends a line too; the offsets stay as they are.
        this.tokens = new Tokens(file, text.indexOf('\r') < 0 ? text : text.replaceAll("\r(?!\n)", "\n"));
    }

    /** Takes each file's text by its name. */
    public static Declarations scan(Map<String, String> files) {
        Declarations found = new Declarations();
        new TreeMap<>(files).forEach((file, text) -> new FunctionScanner(found, file, text).scanFile());
        return found;
    }

    private void scanFile() {
        members(0, tokens.size(), null, 0);
        found.attached += attached.cardinality();
        for (int at = 0; at < tokens.size(); at++) {
            if (isRequire(at)
                    && tokens.kind(at - 1) == '['
                    && !attached.get(at)
                    && !tokens.is(at - 2, "attribute_syntax")) {
                unattached(
                        tokens.start(at),
                        "[" + tokens.between(at, tokens.after(at + 1)) + "] is on no function or type");
            }
        }
        tokens.generatedAttributes.forEach(
                offset -> unattached(offset, "template code or a macro writes this attribute"));
    }

    private void unattached(int offset, String why) {
        found.unattached.add(file + ":" + source.line(offset) + ": " + why);
    }

    private void members(int from, int to, @Nullable Declared parent, int depth) {
        if (depth > DEEPEST_NESTING) {
            throw new InputException(file + " nests types deeper than the limit of " + DEEPEST_NESTING);
        }
        for (int at = from; at < to; ) {
            int end = headEnd(at, to);
            declaration(at, end, parent, depth);
            at = tokens.after(end);
        }
    }

    private int headEnd(int from, int to) {
        int at = from;
        while (at < to && tokens.kind(at) != ';' && tokens.kind(at) != '{' && tokens.kind(at) != '}') {
            at = tokens.after(at);
        }
        return Math.min(at, to);
    }

    /** Reads what stands before a body or semicolon. */
    private void declaration(int from, int end, @Nullable Declared parent, int depth) {
        List<Integer> marks = new ArrayList<>();
        int start = -1;
        for (int at = from; at < end && tokens.kind(at) != '='; ) {
            String word = tokens.word(at);
            int next = word.isEmpty() ? tokens.after(at) : tokens.afterGenerics(at + 1);
            if (mark(at, marks) || word.isEmpty() || word.equals("__generic")) {
                at = next;
                continue;
            }
            start = start < 0 ? at : start;
            if (tokens.kind(next) == Tokens.WORD && keyword(word, next, start, end, marks, parent, depth)) {
                return;
            }
            Spelling name = tokens.spelling(at);
            if (word.equals("operator") || (name.isPattern() && word.startsWith("operator$"))) {
                int open = at + (tokens.kind(at + 1) == '(' && tokens.kind(at + 3) == '(' ? 3 : 1);
                while (open < end
                        && tokens.kind(open) != '('
                        && (open == at + 1 || tokens.afterGenerics(open) <= open + 2)) {
                    open++;
                }
                found.declared.add(declare(
                        new Spelling(tokens.between(at, open), "operator", List.of()), at, start, end, marks, parent));
                return;
            }
            if (tokens.kind(next) == '(') {
                next = tokens.after(next);
                if (word.equals("__subscript") || word.equals("subscript")) {
                    accessors(declare(name, at, start, end, marks, parent), end);
                    return;
                }
                if (word.equals("__init") || (at > start && endsParameters(next, end))) {
                    found.declared.add(declare(name, at, start, end, marks, parent));
                    return;
                }
                // A modifier with arguments, or a macro.
                start = at == start ? -1 : start;
            }
            at = next;
        }
    }

    private boolean endsParameters(int at, int end) {
        return at >= end || ":-=".indexOf(tokens.kind(at)) >= 0 || AFTER_PARAMETERS.contains(tokens.word(at));
    }

    private boolean keyword(
            String word, int next, int start, int end, List<Integer> marks, @Nullable Declared parent, int depth) {
        int name = tokens.is(next, "class") ? next + 1 : next;
        if (TYPES.contains(word) || SCOPES.contains(word)) {
            Declared scope = parent;
            for (;
                    tokens.kind(name + 1) == '.' || (tokens.kind(name + 1) == ':' && tokens.kind(name + 2) == ':');
                    depth++) {
                scope = declare(tokens.spelling(name), name, start, start, List.of(), scope);
                name += tokens.kind(name + 1) == '.' ? 2 : 3;
                if (name >= end || depth > DEEPEST_NESTING) {
                    return true;
                }
            }
            scope = declare(tokens.spelling(name), name, start, end, marks, scope);
            if (TYPES.contains(word)) {
                found.declared.add(scope);
            }
            if (tokens.kind(end) == '{' && !word.equals("enum")) {
                members(end + 1, tokens.after(end) - 1, scope, depth + 1);
            }
        } else if (word.equals("module") || word.equals("implementing")) {
            module = tokens.between(name, end);
            found.modules.computeIfAbsent(module, unused -> new ArrayList<>()).addAll(attributes(marks));
        } else if (word.equals("property") || (word.equals("semantic") && tokens.kind(end) == '{')) {
            name = tokens.kind(name + 1) == ':' ? name : end - 1;
            accessors(declare(tokens.spelling(name), name, start, end, marks, parent), end);
        } else if (word.equals("typealias") || word.equals("typedef")) {
            int target = word.equals("typedef") ? name : tokens.afterGenerics(name + 1) + 1;
            name = word.equals("typedef") ? end - 1 : name;
            if (parent == null || !marks.isEmpty()) {
                found.aliases.add(new Declarations.Alias(tokens.spelling(name), tokens.word(target)));
            }
            if (!marks.isEmpty()) {
                found.declared.add(declare(tokens.spelling(name), name, start, end, marks, parent));
            }
        } else {
            return false;
        }
        return true;
    }

    /** Accessors with attributes of their own are overloads of their property. */
    private void accessors(Declared property, int open) {
        List<Declared> accessors = new ArrayList<>();
        List<Integer> marks = new ArrayList<>();
        boolean differ = false;
        for (int at = open + 1; tokens.kind(open) == '{' && at < tokens.after(open); at = tokens.after(at)) {
            if (!mark(at, marks) && ACCESSORS.contains(tokens.word(at))) {
                differ |= !marks.isEmpty();
                accessors.add(new Declared(
                        Spelling.ACCESSOR,
                        property,
                        attributes(marks),
                        property.signature() + " { "
                                + tokens.between(at, headEnd(at, Math.min(at + 30, tokens.after(open)))) + " }",
                        file,
                        source.line(tokens.start(at)),
                        module));
                marks.clear();
            }
        }
        found.declared.addAll(differ ? accessors : List.of(property));
    }

    /** Notes the attributes in a bracket, or a splice that writes one. */
    private boolean mark(int at, List<Integer> marks) {
        if (tokens.kind(at) == '[') {
            for (int inner = at + 1; inner < tokens.after(at); inner++) {
                if (isRequire(inner)) {
                    marks.add(inner);
                }
            }
            return true;
        }
        return tokens.kind(at) == Tokens.WORD && tokens.spelling(at).writesAttribute() && marks.add(at);
    }

    private boolean isRequire(int at) {
        return tokens.kind(at + 1) == '(' && tokens.is(at, "require");
    }

    private List<List<String>> attributes(List<Integer> marks) {
        List<List<String>> attributes = new ArrayList<>();
        for (int mark : marks) {
            attached.set(mark, isRequire(mark));
            String arguments =
                    isRequire(mark) ? tokens.between(mark + 2, tokens.after(mark + 1) - 1) : tokens.word(mark);
            attributes.add(List.of(arguments.replace(" ", "").replace('+', ',').split(",", -1)));
        }
        return attributes;
    }

    private Declared declare(
            Spelling name, int at, int start, int end, List<Integer> marks, @Nullable Declared parent) {
        int line = source.line(tokens.start(Math.min(at, tokens.size() - 1)));
        return new Declared(name, parent, attributes(marks), tokens.between(start, end), file, line, module);
    }
}
