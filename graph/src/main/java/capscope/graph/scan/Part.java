package capscope.graph.scan;

import capscope.graph.definitions.Lazy;
import capscope.graph.slang.functions.Lexer;
import capscope.graph.slang.functions.Outline;
import capscope.graph.slang.functions.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A function, a type, a scope, or a statement that declares variables. */
final class Part {
    enum Form {
        FUNCTION,
        TYPE,
        /** An extension of a type, whose members count as that type's. */
        EXTENSION,
        /** A namespace or a constant buffer, whose members count as global. */
        SCOPE,
        VARIABLES
    }

    private static final Set<String> IMPLICIT = Set.of("__init", "__subscript", "subscript", "operator");

    final Unit unit;
    final @Nullable Part owner;
    final Form form;
    final int from;
    final int head;
    final int to;
    final int nameToken;
    final List<String> names;
    final List<List<String>> requires;
    final List<Part> members = new ArrayList<>(0);

    /** For {@code struct S {…} s;} and a GLSL block's instance, the part with the braces. */
    final @Nullable Part block;

    private final Lazy<Body> body = new Lazy<>(() -> new Body(this));

    Part(Unit unit, Outline.Statement statement, @Nullable Part owner, @Nullable Part before) {
        Tokens tokens = unit.tokens;
        this.unit = unit;
        this.owner = owner;
        from = statement.from();
        head = statement.head();
        to = Math.min(tokens.size(), tokens.after(head));
        nameToken = statement.name();
        requires = statement.requires();
        form = nameToken < 0 ? Form.VARIABLES : formBefore(tokens);
        boolean bare = form == Form.VARIABLES
                && (from + 1 == head || tokens.kind(from + 1) == '[')
                && tokens.kind(from - 1) == '}';
        block = !bare || before == null
                ? null
                : before.owner != null && before.owner.to == from ? before.owner : before;
        names = form == Form.VARIABLES
                ? variables(tokens)
                : form == Form.EXTENSION ? List.of() : List.of(tokens.word(nameToken));
        if (owner != null) {
            owner.members.add(this);
        }
    }

    private Form formBefore(Tokens tokens) {
        for (int at = from;
                at < nameToken;
                at = tokens.afterGenerics(at) > at ? tokens.afterGenerics(at) : tokens.after(at)) {
            switch (tokens.word(at)) {
                case "struct", "class", "interface", "enum" -> {
                    return Form.TYPE;
                }
                case "extension", "__extension" -> {
                    return Form.EXTENSION;
                }
                case "namespace", "cbuffer" -> {
                    return Form.SCOPE;
                }
                default -> {}
            }
        }
        return Form.FUNCTION;
    }

    /** The last word before each comma, initialiser, semantic or semicolon, in the head and in any block. */
    private List<String> variables(Tokens tokens) {
        List<String> found = new ArrayList<>(1);
        String last = "";
        boolean named = false;
        for (int at = from; at < to; ) {
            char kind = tokens.kind(at);
            boolean opens = at == head && kind == '{' && !named;
            if (kind == '=' || kind == ',' || kind == ';' || opens || tokens.isColon(at)) {
                if (!named && !last.isEmpty()) {
                    found.add(last);
                }
                named = kind == '=' || kind == ':';
                last = "";
            } else if (kind == Lexer.WORD) {
                last = tokens.word(at);
            }
            at = opens ? at + 1 : Math.max(tokens.after(at), tokens.afterGenerics(at));
        }
        return found;
    }

    boolean holdsParts() {
        return form != Form.FUNCTION && form != Form.VARIABLES;
    }

    /** The name of the type that it is a member of, or "" if it is global. */
    String type() {
        return owner == null || owner.form == Form.SCOPE ? "" : owner.name();
    }

    String name() {
        return nameToken >= 0 ? unit.tokens.word(nameToken) : names.isEmpty() ? "" : names.get(0);
    }

    /** Whether it is used wherever its type is, without its name being written. */
    boolean comesWithItsType() {
        return form == Form.VARIABLES || IMPLICIT.contains(name());
    }

    /** The bracket of a function's parameters, or -1. */
    int parameters() {
        int open = form == Form.FUNCTION ? unit.tokens.afterGenerics(nameToken + 1) : -1;
        return unit.tokens.kind(open) == '(' ? open : -1;
    }

    /** Whether a call with this many arguments could be one of it. -1 stands for a use that is no call. */
    boolean takes(int arguments) {
        return arguments < 0
                || parameters() < 0
                || (arguments >= body().leastArguments && arguments <= body().mostArguments);
    }

    Body body() {
        return body.get();
    }
}
