package capscope.graph.definitions;

import java.util.Locale;

/** The three kinds of declaration. */
public enum Kind {
    DEF,
    ALIAS,
    ABSTRACT;

    public String keyword() {
        return name().toLowerCase(Locale.ROOT);
    }
}
