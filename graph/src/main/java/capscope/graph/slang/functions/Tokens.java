package capscope.graph.slang.functions;

import capscope.graph.text.InputException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One file as words and symbols, without comments, preprocessor lines and dead branches. */
public final class Tokens {

    /** Where a macro writes an attribute. */
    final List<Integer> macroAttributes = new ArrayList<>();

    private final String text;
    private final Conditionals conditionals;
    private final StringBuilder kinds = new StringBuilder();
    private int[] starts = new int[16];
    private int[] ends = new int[16];
    private @Nullable Branch[] branches = new Branch[16];
    private final int[] closers;
    private int unpaired = -1;

    Tokens(String file, String text) {
        this.text = text;
        this.conditionals = new Conditionals(file);
        for (int at = 0; at < text.length(); ) {
            at = text.charAt(at) <= ' ' ? at + 1 : step(at);
            if (size() > FunctionScanner.MOST_TOKENS) {
                throw new InputException(
                        file + " is longer than the limit of " + FunctionScanner.MOST_TOKENS + " tokens");
            }
        }
        closers = paired();
    }

    /** A range of tokens as it reads when one branch of an {@code #if} is taken. */
    Tokens(Tokens all, int from, int to, Branch taken) {
        this.text = all.text;
        this.conditionals = all.conditionals;
        for (int at = from; at < Math.min(to, all.size()); at++) {
            Branch own = all.branch(at);
            while (own != null && own.group() != taken.group()) {
                own = own.group().around;
            }
            if (own == null || own.equals(taken)) {
                put(all.kind(at), all.starts[at], all.ends[at], all.branch(at));
            }
        }
        closers = paired();
    }

    @Nullable
    Branch branch(int token) {
        return token < size() ? branches[token] : null;
    }

    int end(int token) {
        return ends[token];
    }

    /** A bracket that has no partner, or -1. */
    public int unpaired() {
        return unpaired;
    }

    public int size() {
        return kinds.length();
    }

    public char kind(int token) {
        return token >= 0 && token < size() ? kinds.charAt(token) : '\0';
    }

    public int start(int token) {
        return starts[token];
    }

    public String word(int token) {
        return kind(token) == Lexer.WORD ? text.substring(starts[token], ends[token]) : "";
    }

    public boolean is(int token, String word) {
        return kind(token) == Lexer.WORD
                && ends[token] - starts[token] == word.length()
                && text.startsWith(word, starts[token]);
    }

    /** One alone, as before a semantic or a register. */
    public boolean isColon(int token) {
        return kind(token) == ':' && kind(token - 1) != ':' && kind(token + 1) != ':';
    }

    boolean isRequire(int token) {
        return kind(token + 1) == '(' && is(token, "require");
    }

    /** The token after this one, or after the bracket that it opens. */
    public int after(int token) {
        return (token < size() ? Math.max(token, closers[token]) : token) + 1;
    }

    /** The token after the generic arguments that start here, if any do. */
    public int afterGenerics(int token) {
        int depth = 0;
        for (int at = token; kind(token) == '<' && at < Math.min(size(), token + 500); at = after(at)) {
            if (kind(at) == ';' || kind(at) == '{' || kind(at) == '}') {
                break;
            }
            depth += kind(at) == '<' ? 1 : kind(at) == '>' ? -1 : 0;
            if (depth == 0) {
                return at + 1;
            }
        }
        return token;
    }

    /** The tokens of a range on one line. */
    public String between(int from, int to) {
        StringBuilder line = new StringBuilder();
        for (int at = from; at < Math.min(to, size()); at++) {
            if (at > from && starts[at] > ends[at - 1] && kind(at - 1) != '(' && kind(at) != ')') {
                line.append(' ');
            }
            line.append(text, starts[at], ends[at]);
        }
        return line.toString();
    }

    private int step(int at) {
        char kind = Lexer.kind(text, at);
        if (kind == '#') {
            return directive(at);
        }
        int end = Lexer.end(text, at, kind);
        return kind == Lexer.COMMENT ? end : add(kind, at, end);
    }

    private int directive(int from) {
        int to = Lexer.lineEnd(text, from);
        String line = text.substring(from, to);
        for (int at = line.indexOf("[require("); at >= 0; at = line.indexOf("[require(", at + 1)) {
            macroAttributes.add(from + at);
        }
        balance(conditionals.read(
                line, line.contains("ifndef") ? text.substring(to, Lexer.lineEnd(text, to)) : "", size(), from));
        return to;
    }

    /** Where each branch opens or closes the same body, only the last one's brace is kept. */
    private void balance(int from) {
        Deque<Integer> opened = new ArrayDeque<>();
        for (int at = from; at < size(); at++) {
            if (kind(at) == '{') {
                opened.push(at);
            } else if (kind(at) == '}' && opened.poll() == null) {
                kinds.setCharAt(at, ';');
            }
        }
        kinds.setLength(opened.isEmpty() ? size() : opened.getLast());
    }

    private int add(char kind, int start, int end) {
        if (!conditionals.isDead()) {
            put(kind, start, end, conditionals.branch());
        }
        return end;
    }

    private void put(char kind, int start, int end, @Nullable Branch branch) {
        if (size() == starts.length) {
            starts = Arrays.copyOf(starts, size() * 2);
            ends = Arrays.copyOf(ends, size() * 2);
            branches = Arrays.copyOf(branches, size() * 2);
        }
        starts[size()] = start;
        ends[size()] = end;
        branches[size()] = branch;
        kinds.append(kind);
    }

    private int[] paired() {
        int[] pairs = new int[size()];
        pair('{', '}', pairs);
        pair('(', ')', pairs);
        pair('[', ']', pairs);
        return pairs;
    }

    private void pair(char open, char close, int[] pairs) {
        int[] opened = new int[pairs.length];
        int depth = 0;
        for (int at = 0; at < pairs.length; at++) {
            char kind = kinds.charAt(at);
            if (kind == open) {
                opened[depth++] = at;
            } else if (kind == close && depth > 0) {
                pairs[opened[--depth]] = at;
            } else if (kind == close && unpaired < 0) {
                unpaired = at;
            }
        }
        unpaired = unpaired < 0 && depth > 0 ? opened[depth - 1] : unpaired;
    }
}
