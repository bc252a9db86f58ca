package capscope.graph.functions;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A function, property or type, or the extension, namespace or module around one.
 *
 * @param attributes the arguments of each {@code [require]}
 */
record Declared(
        Spelling name,
        @Nullable Declared parent,
        List<List<String>> attributes,
        String signature,
        String file,
        int line,
        String module) {
    /** The declaration that gives this one its name. */
    Declared named() {
        return parent != null && name.equals(Spelling.ACCESSOR) ? parent : this;
    }

    String qualified(Function<Spelling, String> form) {
        return (parent == null ? "" : parent.qualified(form) + ".") + form.apply(name);
    }
}
