package capscope.graph.functions;

import capscope.graph.support.Formula;
import org.jspecify.annotations.Nullable;

/** One declaration of a function, property or type. */
public final class Overload {
    final Declared declared;
    private final String key;
    private final Requirements requirements;

    Overload(Declared declared, String key, Requirements requirements) {
        this.declared = declared;
        this.key = key;
        this.requirements = requirements;
    }

    /** The name as written, after those of the types around it. */
    public String name() {
        return declared.named().qualified(Spelling::text);
    }

    /** What the calculator takes for this overload alone. */
    public String key() {
        return key;
    }

    public String signature() {
        return declared.signature();
    }

    public String file() {
        return declared.file();
    }

    public int line() {
        return declared.line();
    }

    public boolean isPattern() {
        return name().contains("$(");
    }

    /** Null when unresolved; the empty requirement when none is declared. */
    public @Nullable Formula requirement() {
        return requirements.of(declared, key);
    }

    /** Says that the requirement is unresolved or that none is declared; otherwise "". */
    public String standing() {
        String obstacle = requirements.obstacle(declared);
        return !obstacle.isEmpty()
                ? "unresolved: " + obstacle
                : requirements.levels(declared).isEmpty() ? "none declared" : "";
    }

    @Override
    public String toString() {
        return key;
    }
}
