package capscope.graph.slang.functions;

import java.util.List;

/** All the statements of a preprocessed text and of its types, in order, as the function index reads them. */
public record Outline(Tokens tokens, List<Statement> statements) {
    /**
     * Its places are tokens.
     *
     * @param head its body's brace or its semicolon
     * @param name of a function, property, type or scope; -1 for all else, such as a variable
     * @param requires the arguments of each {@code [require]}
     */
    public record Statement(int from, int head, int name, List<List<String>> requires) {}

    public static Outline of(String name, String text) {
        return FunctionScanner.outline(name, text);
    }
}
