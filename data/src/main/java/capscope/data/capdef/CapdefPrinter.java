package capscope.data.capdef;

import capscope.graph.definitions.Declaration;
import capscope.graph.definitions.Kind;
import java.util.List;

/** Writes declarations as a definition file that parses back to the same ones. */
public final class CapdefPrinter {
    private static final int LINE_WIDTH = 100;

    private CapdefPrinter() {}

    public static String print(List<Declaration> declarations) {
        StringBuilder text = new StringBuilder();
        for (Declaration declaration : declarations) {
            if (!declaration.doc().isEmpty()) {
                text.append("/// ").append(declaration.doc()).append('\n');
            }
            if (!declaration.docGroup().isEmpty()) {
                text.append("/// [").append(declaration.docGroup()).append("]\n");
            }
            text.append(statement(declaration)).append('\n');
        }
        return text.toString();
    }

    /** One declaration without its comments, with a line for each term if it is long. */
    public static String statement(Declaration declaration) {
        String head = declaration.kind().keyword() + " " + declaration.name().name();
        String tail = (declaration.rank() == 0 ? "" : " = " + declaration.rank()) + ";";
        List<String> terms = declaration.termTexts();
        if (terms.isEmpty()) {
            return head + tail;
        }
        head += declaration.kind() == Kind.ALIAS ? " = " : " : ";
        String oneLine = head + String.join(" | ", terms) + tail;
        return oneLine.length() <= LINE_WIDTH ? oneLine : head + String.join("\n    | ", terms) + tail;
    }
}
