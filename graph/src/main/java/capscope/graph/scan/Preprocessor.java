package capscope.graph.scan;

import capscope.graph.slang.functions.Lexer;
import capscope.graph.text.InputException;
import capscope.graph.text.SourceText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows a file's includes, macros and conditions. It goes on past a problem, to find what entry points it can. */
final class Preprocessor {
    static final int DEEPEST_INCLUDE = 64;
    static final int MOST_INCLUDES = 10_000;
    static final int MOST_MEGABYTES = 32;

    /** Of an open {@code #if}. */
    private enum Branching {
        TAKING,
        WAITING,
        DONE
    }

    final Spliced out = new Spliced();
    final Set<String> files = new LinkedHashSet<>();

    /** The first thing that went wrong. */
    @Nullable
    Trouble trouble;

    /** From {@code #pragma shader_stage}, or "". */
    String stage = "";

    private final SourceFinder finder;
    private final Macros macros = new Macros();
    private final Set<String> once = new HashSet<>();
    private final List<String> including = new ArrayList<>();
    private int includes;
    private long read;
    private boolean stopped;

    Preprocessor(SourceFinder finder, Map<String, String> defines) {
        this.finder = finder;
        defines.forEach(macros::define);
    }

    void run(SourceText source) {
        files.add(source.name());
        including.add(source.name());
        String text = Lexer.withLineFeeds(source.text());
        read += text.length();
        Deque<Branching> open = new ArrayDeque<>();
        int copied = 0;
        for (int at = 0; at < text.length() && !stopped; ) {
            if (text.charAt(at) <= ' ') {
                at++;
                continue;
            }
            char kind = Lexer.kind(text, at);
            int end = Lexer.end(text, at, kind);
            boolean live = open.isEmpty() || open.peek() == Branching.TAKING;
            if (kind == '#' || (kind == Lexer.WORD && live && macros.has(text.substring(at, end)))) {
                out.copy(source, text, live ? copied : at, at);
                TokenReader reader = new TokenReader(text, end, kind == '#');
                try {
                    if (kind == '#') {
                        directive(source, text, reader, open, live);
                    } else {
                        out.write(macros.expand(List.of(text.substring(at, end)), reader), source, at);
                    }
                } catch (InputException bad) {
                    note(source, at, String.valueOf(bad.getMessage()));
                }
                end = copied = reader.at;
            }
            at = end;
        }
        // Past a limit, only the first file's own text is still of use.
        out.copy(
                source,
                text,
                stopped && including.size() > 1
                        ? text.length()
                        : open.isEmpty() || open.peek() == Branching.TAKING ? copied : text.length(),
                text.length());
        if (!open.isEmpty() && !stopped) {
            note(source, text.length() - 1, "an #if has no #endif");
        }
        including.remove(including.size() - 1);
    }

    private void note(SourceText source, int offset, String reason) {
        trouble = trouble != null ? trouble : new Trouble(new Place(source.name(), source.line(offset)), reason);
    }

    private void directive(SourceText source, String text, TokenReader reader, Deque<Branching> open, boolean live) {
        String word = reader.next();
        String first = reader.peek();
        if (word.equals("define") && live) {
            reader.next();
            macros.define(first, text.startsWith("(", reader.at), reader.rest());
            return;
        }
        int start = reader.at;
        List<String> rest = reader.rest();
        switch (word) {
            case "if", "ifdef", "ifndef" -> {
                open.push(live ? Branching.WAITING : Branching.DONE);
                branch(open, word, rest);
            }
            case "elif", "elifdef", "elifndef", "else" -> {
                open.push(close(open, word) == Branching.WAITING ? Branching.WAITING : Branching.DONE);
                branch(open, word, rest);
            }
            case "endif" -> close(open, word);
            default -> {
                if (live) {
                    command(source, word, rest, text.substring(start, reader.at).strip());
                }
            }
        }
    }

    private static Branching close(Deque<Branching> open, String word) {
        if (open.isEmpty()) {
            throw new InputException("#" + word + " has no #if");
        }
        return open.pop();
    }

    private void branch(Deque<Branching> open, String word, List<String> rest) {
        if (open.peek() == Branching.WAITING
                && (word.equals("else")
                        || (word.endsWith("def")
                                ? macros.has(rest.isEmpty() ? "" : rest.get(0)) != word.endsWith("ndef")
                                : IfCondition.holds(rest, macros)))) {
            open.pop();
            open.push(Branching.TAKING);
        }
    }

    private void command(SourceText source, String word, List<String> rest, String written) {
        String first = rest.isEmpty() ? "" : rest.get(0);
        switch (word) {
            case "undef" -> macros.undefine(first);
            case "version" -> macros.define("__VERSION__", first);
            case "extension" -> macros.define(first, "1");
            case "error" -> throw new InputException("#error " + written);
            case "include" ->
                include(
                        source,
                        first.equals("<") && written.indexOf('>') > 0
                                ? written.substring(0, written.indexOf('>') + 1)
                                : String.join("", macros.expand(rest, null)));
            case "pragma" -> {
                if (first.equals("once")) {
                    once.add(source.name());
                } else if (first.equals("shader_stage") && rest.size() > 2) {
                    stage = rest.get(2);
                }
            }
            default -> {}
        }
    }

    private void include(SourceText from, String quoted) {
        String wanted = quoted.length() < 2 ? "" : quoted.substring(1, quoted.length() - 1);
        SourceText found = wanted.isEmpty() ? null : finder.find(wanted, from.name());
        if (found == null) {
            throw new InputException("cannot find the include " + quoted);
        }
        if (once.contains(found.name())) {
            return;
        }
        stopped = including.size() >= DEEPEST_INCLUDE || ++includes > MOST_INCLUDES || read > MOST_MEGABYTES << 20;
        if (stopped) {
            throw new InputException(
                    including.size() < DEEPEST_INCLUDE
                            ? "the includes pass the limit of " + MOST_INCLUDES + " files or " + MOST_MEGABYTES + " MB"
                            : including.contains(found.name())
                                    ? "the includes form a cycle through " + quoted
                                    : "includes nest deeper than the limit of " + DEEPEST_INCLUDE);
        }
        run(found);
    }
}
