package capscope.graph.slang.functions;

import capscope.graph.slang.functions.SourceDeclaration.Kind;
import capscope.graph.text.InputException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds declarations and their {@code [require]} attributes in Slang source. It leaves function bodies to the users of its {@link Outline}. */
public final class FunctionScanner {
    public static final int DEEPEST_NESTING = 64;
    static final int MOST_TOKENS = 4_000_000;

    private static final Set<String> TYPES = Set.of("struct", "class", "interface", "enum", "cbuffer");
    private static final Set<String> SCOPES = Set.of("extension", "__extension", "namespace");
    private static final Set<String> ACCESSORS = Set.of("get", "set", "ref");
    private static final Set<String> WITH_ACCESSORS = Set.of("property", "semantic", "subscript", "__subscript");
    private static final Set<String> AFTER_PARAMETERS = Set.of("where", "throws");

    private final ScannedFile file;
    private final Tokens tokens;
    /** The branches that these tokens were chosen by. */
    private final List<Branch> taken;

    private FunctionScanner(ScannedFile file, Tokens tokens, List<Branch> taken) {
        this.file = file;
        this.tokens = tokens;
        this.taken = taken;
    }

    /** Takes each file's text by its name. */
    public static Declarations scan(Map<String, String> files) {
        Declarations found = new Declarations();
        new TreeMap<>(files).forEach((name, text) -> {
            ScannedFile file = new ScannedFile(found, name, text);
            new FunctionScanner(file, file.tokens, List.of()).members(0, file.tokens.size(), null, 0);
            file.countAttributes();
        });
        found.applyModules();
        return found;
    }

    static Outline outline(String name, String text) {
        ScannedFile file = new ScannedFile(new Declarations(), name, text);
        Map<Integer, Outline.Statement> statements = new LinkedHashMap<>();
        file.statements = statements;
        new FunctionScanner(file, file.tokens, List.of()).members(0, file.tokens.size(), null, 0);
        return new Outline(file.tokens, List.copyOf(statements.values()));
    }

    private void members(int from, int to, @Nullable SourceDeclaration parent, int depth) {
        if (depth > DEEPEST_NESTING) {
            throw new InputException(file.name + " nests types deeper than the limit of " + DEEPEST_NESTING);
        }
        for (int at = from; at < to; ) {
            int end = headEnd(at, to);
            Branch.Group group = dividing(at, end);
            if (group == null && hasAccessors(at, end)) {
                group = dividing(end + 1, tokens.after(end) - 1);
            }
            if (group == null) {
                if (file.statements != null) {
                    file.statements.put(end, new Outline.Statement(at, end, -1, List.of()));
                }
                declaration(at, end, parent, depth);
                at = tokens.after(end);
            } else {
                at = alternatives(group, at, to, parent, depth);
            }
        }
    }

    /** An {@code #if} that holds some of a declaration's head but not all, or null. Parameters do not count. */
    private Branch.@Nullable Group dividing(int from, int end) {
        for (int at = from; at < end; ) {
            int next = tokens.kind(at) == '[' || tokens.is(at - 1, "require") ? at + 1 : tokens.after(at);
            List<Branch> left = undecided(at);
            List<Branch> right = undecided(Math.min(next, tokens.size() - 1));
            for (int level = 0; level < Math.max(left.size(), right.size()); level++) {
                if (level >= left.size()
                        || level >= right.size()
                        || !left.get(level).equals(right.get(level))) {
                    return (level < left.size() ? left : right).get(level).group();
                }
            }
            at = next;
        }
        return null;
    }

    private boolean hasAccessors(int from, int end) {
        for (int at = from; at < end && tokens.kind(end) == '{'; at = tokens.after(at)) {
            if (WITH_ACCESSORS.contains(tokens.word(at))) {
                return true;
            }
        }
        return false;
    }

    /** The branches around a token, outermost first. */
    private List<Branch> undecided(int token) {
        if (tokens.branch(token) == null) {
            return List.of();
        }
        List<Branch> around = new ArrayList<>();
        for (Branch branch = tokens.branch(token); branch != null; branch = branch.group().around) {
            if (!taken.contains(branch)) {
                around.add(0, branch);
            }
        }
        return around;
    }

    /** Reads the declarations that an {@code #if} divides once for each branch, and returns the token after them. */
    private int alternatives(Branch.Group group, int from, int to, @Nullable SourceDeclaration parent, int depth) {
        int end = from;
        do {
            end = tokens.after(headEnd(end, to));
        } while (end < to && tokens.start(end) < group.end);
        for (Branch branch : group.branches) {
            List<Branch> chosen = new ArrayList<>(taken);
            chosen.add(branch);
            file.reread(end - from);
            Tokens reading = new Tokens(tokens, from, Math.min(end, to), branch);
            new FunctionScanner(file, reading, chosen).members(0, reading.size(), parent, depth + 1);
        }
        return end;
    }

    private int headEnd(int from, int to) {
        int at = from;
        while (at < to && tokens.kind(at) != ';' && tokens.kind(at) != '{' && tokens.kind(at) != '}') {
            at = tokens.after(at);
        }
        return Math.min(at, to);
    }

    /** Reads what stands before a body or semicolon. */
    private void declaration(int from, int end, @Nullable SourceDeclaration parent, int depth) {
        List<Integer> marks = new ArrayList<>();
        int start = -1;
        for (int at = from; at < end && tokens.kind(at) != '=' && !tokens.isColon(at); ) {
            String word = tokens.word(at);
            int next = word.isEmpty() ? tokens.after(at) : tokens.afterGenerics(at + 1);
            if (mark(at, marks) || word.isEmpty() || word.equals("__generic")) {
                at = next;
                continue;
            }
            start = start < 0 ? at : start;
            if (tokens.kind(next) == Lexer.WORD && keyword(word, next, start, end, marks, parent, depth)) {
                return;
            }
            if (word.equals("operator")) {
                file.add(declare(Kind.PLAIN, "operator", at, start, end, marks, parent));
                return;
            }
            if (tokens.kind(next) == '(') {
                next = tokens.after(next);
                if (word.equals("__subscript") || word.equals("subscript")) {
                    accessors(declare(Kind.PLAIN, word, at, start, end, marks, parent), end);
                    return;
                }
                if (word.equals("__init") || (at > start && endsParameters(next, end))) {
                    file.add(declare(Kind.PLAIN, word, at, start, end, marks, parent));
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
            String word,
            int next,
            int start,
            int end,
            List<Integer> marks,
            @Nullable SourceDeclaration parent,
            int depth) {
        int name = tokens.is(next, "class") ? next + 1 : next;
        if (TYPES.contains(word) || SCOPES.contains(word)) {
            SourceDeclaration scope = parent;
            for (;
                    tokens.kind(name + 1) == '.' || (tokens.kind(name + 1) == ':' && tokens.kind(name + 2) == ':');
                    depth++) {
                scope = declare(Kind.PLAIN, tokens.word(name), name, start, start, List.of(), scope);
                name += tokens.kind(name + 1) == '.' ? 2 : 3;
                if (name >= end || depth > DEEPEST_NESTING) {
                    return true;
                }
            }
            scope = declare(Kind.PLAIN, tokens.word(name), name, start, end, marks, scope);
            if (TYPES.contains(word)) {
                file.add(scope);
            }
            if (tokens.kind(end) == '{' && !word.equals("enum")) {
                members(end + 1, tokens.after(end) - 1, scope, depth + 1);
            }
        } else if (word.equals("module") || word.equals("implementing")) {
            file.module = tokens.between(name, end);
            if (word.equals("module")) {
                file.addModule(conditions(name), attributes(marks));
            }
        } else if (word.equals("property") || (word.equals("semantic") && tokens.kind(end) == '{')) {
            name = tokens.kind(name + 1) == ':' ? name : end - 1;
            Kind kind = word.equals("semantic") ? Kind.SEMANTIC : Kind.PLAIN;
            accessors(declare(kind, tokens.word(name), name, start, end, marks, parent), end);
        } else if (word.equals("typealias") || word.equals("typedef")) {
            int target = word.equals("typedef") ? name : tokens.afterGenerics(name + 1) + 1;
            name = word.equals("typedef") ? end - 1 : name;
            if (parent == null || !marks.isEmpty()) {
                file.alias(tokens.word(name), new Declarations.Alias(tokens.word(target), arguments(target)));
            }
            if (!marks.isEmpty()) {
                file.add(declare(Kind.PLAIN, tokens.word(name), name, start, end, marks, parent));
            }
        } else {
            return false;
        }
        return true;
    }

    /** Accessors with attributes of their own are overloads of their property. */
    private void accessors(SourceDeclaration property, int open) {
        List<SourceDeclaration> accessors = new ArrayList<>();
        List<Integer> marks = new ArrayList<>();
        boolean differ = false;
        for (int at = open + 1; tokens.kind(open) == '{' && at < tokens.after(open); at = tokens.after(at)) {
            if (!mark(at, marks) && ACCESSORS.contains(tokens.word(at))) {
                differ |= !marks.isEmpty();
                String head = tokens.between(at, headEnd(at, Math.min(at + 30, tokens.after(open))));
                accessors.add(declare(
                        Kind.ACCESSOR,
                        tokens.word(at),
                        at,
                        property.signature() + " { " + head + " }",
                        marks,
                        property));
                marks.clear();
            }
        }
        (differ ? accessors : List.of(property)).forEach(file::add);
    }

    /** Notes the attributes in a bracket. */
    private boolean mark(int at, List<Integer> marks) {
        if (tokens.kind(at) == '[') {
            for (int inner = at + 1; inner < tokens.after(at); inner++) {
                if (tokens.isRequire(inner)) {
                    marks.add(inner);
                }
            }
            return true;
        }
        return false;
    }

    private List<List<String>> attributes(List<Integer> marks) {
        List<List<String>> attributes = new ArrayList<>();
        for (int mark : marks) {
            file.attach(tokens.start(mark));
            String arguments = tokens.between(mark + 2, tokens.after(mark + 1) - 1);
            attributes.add(List.of(arguments.replace(" ", "").replace('+', ',').split(",", -1)));
        }
        return attributes;
    }

    /** The generic arguments after a name that are numbers or the core module's tags, such as {@code __Shape2D}. */
    private List<String> arguments(int name) {
        List<String> arguments = new ArrayList<>();
        for (int at = name + 2, start = at, end = tokens.afterGenerics(name + 1); at < end; ) {
            if (tokens.kind(at) == ',' || at == end - 1) {
                String word = at == start + 1 ? tokens.word(start) : "";
                arguments.add(word.startsWith("__") || word.chars().allMatch(Character::isDigit) ? word : "");
                start = at + 1;
            }
            at = Math.max(tokens.after(at), tokens.afterGenerics(at));
        }
        return arguments;
    }

    private SourceDeclaration declare(
            Kind kind,
            String name,
            int at,
            int start,
            int end,
            List<Integer> marks,
            @Nullable SourceDeclaration parent) {
        SourceDeclaration declared =
                declare(kind, name, Math.min(at, tokens.size() - 1), tokens.between(start, end), marks, parent);
        if (file.statements != null) {
            file.statements.computeIfPresent(
                    end, (head, read) -> new Outline.Statement(read.from(), head, at, declared.attributes()));
        }
        return declared;
    }

    private SourceDeclaration declare(
            Kind kind, String name, int at, String signature, List<Integer> marks, @Nullable SourceDeclaration parent) {
        return new SourceDeclaration(
                kind,
                name,
                parent,
                attributes(marks),
                arguments(at),
                conditions(at),
                file.isComputed(tokens.start(at), tokens.end(at)),
                signature,
                file.name,
                file.line(tokens.start(at)),
                file.module,
                List.of());
    }

    private List<String> conditions(int token) {
        Set<String> conditions = new LinkedHashSet<>();
        taken.forEach(branch -> conditions.addAll(branch.conditions()));
        undecided(token).forEach(branch -> conditions.addAll(branch.conditions()));
        return List.copyOf(conditions);
    }
}
