package capscope.graph.slang.functions;

import capscope.graph.slang.requirements.Formula;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One declaration of a function, property or type. */
public final class Overload {
    /** What is said of a declaration with no attribute, in place of any word of support. */
    public static final String UNRESTRICTED = "not restricted by Slang";

    final SourceDeclaration declared;
    private final String name;
    private final int number;
    private final boolean alone;
    private final Requirements requirements;

    Overload(SourceDeclaration declared, String name, int number, boolean alone, Requirements requirements) {
        this.declared = declared;
        this.name = name;
        this.number = number;
        this.alone = alone;
        this.requirements = requirements;
    }

    /** The name, after those of the types around it. */
    public String name() {
        return name;
    }

    /** What the calculator takes for this overload alone. */
    public String key() {
        return name + "#" + number;
    }

    /** As a shader writes it, with a dot before a method; "" for a semantic, a property's accessor or what is internal. */
    public String word() {
        return declared.kind() != SourceDeclaration.Kind.PLAIN
                        || declared.name().startsWith("_")
                        || declared.name().equals("operator")
                ? ""
                : (declared.parent() == null ? "" : ".") + declared.name();
    }

    /** What people are shown. */
    public String label() {
        return alone ? name : name + " (overload " + number + ")";
    }

    /** Such as "#if defined(A) && !B", or "" if it is always compiled. */
    public String condition() {
        List<String> conditions = declared.conditions();
        return conditions.isEmpty()
                ? ""
                : conditions.stream()
                        .map(each -> conditions.size() > 1 && each.contains("||") ? "(" + each + ")" : each)
                        .collect(Collectors.joining(" && ", "#if ", ""));
    }

    /** What using it brings that its attributes do not say, or "". */
    public String note() {
        return Semantics.note(declared.named());
    }

    /** "get", "set" or "ref" for an accessor, and otherwise "". */
    public String accessor() {
        return declared.kind() == SourceDeclaration.Kind.ACCESSOR ? declared.name() : "";
    }

    public boolean isOfCore() {
        return file().endsWith(".meta.slang");
    }

    public String signature() {
        return declared.signature();
    }

    public String file() {
        return declared.file();
    }

    /** The file without its folders. */
    public String fileName() {
        return file().substring(Math.max(file().lastIndexOf('/'), file().lastIndexOf('\\')) + 1);
    }

    public int line() {
        return declared.line();
    }

    /** Whether template code wrote its name. */
    public boolean isGenerated() {
        return declared.named().generated();
    }

    /** Null when unresolved; the empty requirement when none is declared. */
    public @Nullable Formula requirement() {
        return requirements.of(declared, label());
    }

    /** Says that the requirement is unresolved or that none is declared; otherwise "". */
    public String standing() {
        String obstacle = requirements.obstacle(declared);
        return !obstacle.isEmpty()
                ? "unresolved: " + obstacle
                : requirements.levels(declared).isEmpty() ? UNRESTRICTED : "";
    }

    @Override
    public String toString() {
        return key();
    }
}
