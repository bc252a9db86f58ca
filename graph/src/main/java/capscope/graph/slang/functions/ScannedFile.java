package capscope.graph.slang.functions;

import capscope.graph.slang.functions.template.Expansion;
import capscope.graph.slang.functions.template.Template;
import capscope.graph.text.InputException;
import capscope.graph.text.SourceText;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A file while it is scanned: its tokens, the lines that they come from, and what has been found in it. */
final class ScannedFile {
    final String name;
    final Tokens tokens;
    String module = "";

    /** By the end of its head, each statement that has been read. Null unless an outline is wanted. */
    @Nullable
    Map<Integer, Outline.Statement> statements;

    private final Declarations found;
    private final SourceText source;
    private final @Nullable Expansion expansion;
    private final BitSet attached = new BitSet();
    private long reread;

    ScannedFile(Declarations found, String name, String text) {
        this.found = found;
        this.name = name;
        this.source = new SourceText(name, text);
        String lines = Lexer.withLineFeeds(text);
        this.expansion = Template.isTemplate(name, lines) ? Template.run(name, lines) : null;
        this.tokens = new Tokens(name, expansion == null ? lines : expansion.text());
    }

    int line(int offset) {
        return source.line(origin(offset));
    }

    private int origin(int offset) {
        return expansion == null ? offset : expansion.origin(offset);
    }

    boolean isComputed(int from, int to) {
        return expansion != null && expansion.isComputed(from, to);
    }

    /** Leaves out what only the compiler can name. */
    void add(SourceDeclaration declared) {
        if (declared.qualified().indexOf(Expansion.GAP) < 0) {
            found.declared.add(declared);
        }
    }

    void alias(String alias, Declarations.Alias meaning) {
        found.aliases.computeIfAbsent(alias, unused -> new ArrayList<>()).add(meaning);
    }

    void addModule(List<String> conditions, List<List<String>> attributes) {
        found.addModule(module, conditions, attributes);
    }

    void attach(int attribute) {
        attached.set(origin(attribute));
    }

    void reread(int count) {
        reread += count;
        if (reread > FunctionScanner.MOST_TOKENS) {
            throw new InputException("the #if branches of " + name + " combine to more than the limit of "
                    + FunctionScanner.MOST_TOKENS + " tokens");
        }
    }

    /** An attribute that a template writes many times counts once. */
    void countAttributes() {
        found.attached += attached.cardinality();
        for (int at = 0; at < tokens.size(); at++) {
            if (tokens.isRequire(at)
                    && tokens.kind(at - 1) == '['
                    && !attached.get(origin(tokens.start(at)))
                    && !tokens.is(at - 2, "attribute_syntax")) {
                attach(tokens.start(at));
                unattached(
                        tokens.start(at),
                        "[" + tokens.between(at, tokens.after(at + 1)) + "] is on no function or type");
            }
        }
        tokens.macroAttributes.forEach(offset -> unattached(offset, "a macro writes this attribute"));
    }

    private void unattached(int offset, String why) {
        found.unattached.add(name + ":" + line(offset) + ": " + why);
    }
}
