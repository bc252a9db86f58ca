package capscope.graph.slang.calculator;

import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Definition;
import capscope.graph.guide.Guide;
import capscope.graph.slang.functions.Declarations;
import capscope.graph.slang.functions.FunctionIndex;
import capscope.graph.slang.requirements.Formula;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Evaluates calculator lines against one catalogue and the sets named so far. Immutable. */
public final class Calculator {
    public static final int LONGEST_LINE = 100_000;
    public static final int DEEPEST_NESTING = 200;

    private final Catalogue catalogue;
    private final Supplier<FunctionIndex> functions;
    private final Map<String, Formula> named;
    private final Supplier<Guide> guide;

    public Calculator(Catalogue catalogue) {
        this(catalogue, new FunctionIndex(Declarations.NONE, catalogue));
    }

    public Calculator(Catalogue catalogue, FunctionIndex functions) {
        this(catalogue, () -> functions);
    }

    /** {@code functions} is asked only when a name is no capability or named set, and should keep its answer. */
    public Calculator(Catalogue catalogue, Supplier<FunctionIndex> functions) {
        this(catalogue, functions, Map.of(), () -> Guide.NONE);
    }

    private Calculator(
            Catalogue catalogue, Supplier<FunctionIndex> functions, Map<String, Formula> named, Supplier<Guide> guide) {
        this.guide = guide;
        this.functions = functions;
        this.catalogue = catalogue;
        this.named = named;
    }

    /**
     * One that knows the guide's features too. A line with a feature in it is answered in the {@linkplain Guide#extend
     * extended} definitions. {@code guide} is asked only when a name is no capability or named set.
     */
    public Calculator withGuide(Supplier<Guide> guide) {
        return new Calculator(catalogue, functions, named, guide);
    }

    public Guide guide() {
        return guide.get();
    }

    /** False too for a line that cannot be read. */
    public boolean usesGuide(String line) {
        try {
            return usesGuide(LineParser.parse(line).value());
        } catch (LineException unreadable) {
            return false;
        }
    }

    boolean usesGuide(Syntax syntax) {
        if (syntax instanceof Syntax.Name name) {
            Formula known = lookUp(name.name());
            return known == null
                    ? guide().find(name.name()) != null
                    : known.set().space() != catalogue.space();
        }
        return syntax.parts().anyMatch(this::usesGuide);
    }

    public Catalogue catalogue() {
        return catalogue;
    }

    public FunctionIndex functions() {
        return functions.get();
    }

    /** What to know about the functions in a formula: overloads that differ, patterns, and none declared. */
    public List<String> remarks(Formula formula) {
        return FunctionSets.remarks(functions(), formula);
    }

    /** The functions that a line uses. The line is one that evaluates. */
    public List<Formula> functionsIn(String line) {
        return FunctionSets.in(this, LineParser.parse(line).value()).toList();
    }

    /** The sets that {@code let} has named, oldest first. */
    public Map<String, Formula> named() {
        return Collections.unmodifiableMap(named);
    }

    /** Throws a {@link LineException} for a line that is wrong or incomplete. A {@code let} binds only in {@link #after}. */
    public Answer evaluate(String line) {
        LineParser.Line parsed = LineParser.parse(line);
        Evaluator evaluator = new Evaluator(this, line, usesGuide(parsed.value()));
        Syntax.Name bound = parsed.bound();
        if (bound == null) {
            return evaluator.answer(parsed.value());
        }
        if (catalogue.find(bound.name()) != null) {
            throw new LineException(
                    bound.span(), "'" + bound.name() + "' is a name in " + catalogue.label() + "; choose another");
        }
        if (!bound.name().matches("[A-Za-z_]\\w*")) {
            throw new LineException(
                    bound.span(), "a name has letters, digits and underscores, and starts with no digit");
        }
        return new Answer.Requirement(evaluator.formula(parsed.value()), bound.name());
    }

    /** Evaluates a line that must give a set. */
    public Formula formula(String expression) {
        Syntax syntax = LineParser.parse(expression).value();
        return new Evaluator(this, expression, usesGuide(syntax)).formula(syntax);
    }

    /** The calculator that knows the name which this answer's line has bound, if any. */
    public Calculator after(Answer answer) {
        if (answer instanceof Answer.Requirement set && set.bound() != null) {
            Map<String, Formula> extended = new LinkedHashMap<>(named);
            extended.put(set.bound(), set.formula().named(set.bound()));
            return new Calculator(catalogue, functions, extended, guide);
        }
        return this;
    }

    /** Every name that stands for a set. */
    public List<String> names() {
        List<String> names = new ArrayList<>(named.keySet());
        guide().features().forEach(feature -> names.add(feature.id()));
        names.addAll(catalogue.names());
        functions().names().stream()
                .filter(name -> catalogue.find(name) == null && !named.containsKey(name))
                .forEach(names::add);
        return names;
    }

    @Nullable
    Formula lookUp(String name) {
        Definition definition = catalogue.find(name);
        return definition != null ? Formula.of(catalogue, definition) : named.get(name);
    }
}
