package capscope.graph.slang.calculator;

import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Definition;
import capscope.graph.definitions.Labels;
import capscope.graph.guide.FeatureSearch;
import capscope.graph.guide.Lifting;
import capscope.graph.slang.compiler.Prediction;
import capscope.graph.slang.requirements.Absence;
import capscope.graph.slang.requirements.Formula;
import capscope.graph.slang.requirements.Mentions;
import capscope.graph.slang.requirements.Outdated;
import capscope.graph.support.Scope;
import capscope.graph.text.InputException;
import capscope.graph.text.Names;
import capscope.graph.text.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Gives one parsed line its value. */
final class Evaluator {
    private final Calculator calculator;
    private final Catalogue catalogue;
    private final Relations relations;
    private final String line;

    private final @Nullable Lifting lifting;

    Evaluator(Calculator calculator, String line, boolean withGuide) {
        this.calculator = calculator;
        this.lifting = withGuide ? new Lifting(calculator.guide(), calculator.catalogue()) : null;
        this.catalogue = withGuide ? calculator.guide().extend(calculator.catalogue()) : calculator.catalogue();
        this.relations = new Relations(catalogue);
        this.line = line;
    }

    Answer answer(Syntax syntax) {
        if (syntax instanceof Syntax.Terms bracket
                && bracket.terms().size() == 1
                && bracket.terms().get(0).size() == 1
                && bracket.terms().get(0).get(0) instanceof Syntax.Call call) {
            return call(call);
        }
        return syntax instanceof Syntax.Call call ? call(call) : new Answer.Requirement(formula(syntax), null);
    }

    Formula formula(Syntax syntax) {
        if (syntax instanceof Syntax.Name name) {
            Formula known = calculator.lookUp(name.name());
            Definition ofGuide = known == null && lifting != null ? catalogue.find(name.name()) : null;
            if (ofGuide != null) {
                return Formula.of(catalogue, ofGuide);
            }
            known = known != null ? known : FunctionSets.of(calculator, name);
            if (known == null) {
                Operation operation = Operation.find(name.name());
                throw new LineException(
                        name.span(), operation != null ? "expected " + operation.signature() : unknown(name.name()));
            }
            return lifting == null ? known : lifting.lift(known);
        }
        if (syntax instanceof Syntax.Terms written) {
            List<List<Formula>> terms = new ArrayList<>();
            for (List<Syntax> term : written.terms()) {
                List<Formula> parts = new ArrayList<>();
                for (Syntax part : term) {
                    parts.add(formula(part));
                }
                terms.add(parts);
            }
            Formula combined = Formula.combine(text(syntax), catalogue.space(), terms);
            return lifting == null ? combined : lifting.staged(combined);
        }
        if (syntax instanceof Syntax.Call call && call(call) instanceof Answer.Common common) {
            return common.formula();
        }
        throw new LineException(
                syntax.span(),
                "expected a set, and "
                        + (syntax instanceof Syntax.Call call
                                ? call.function().name() + " gives none"
                                : "this is text"));
    }

    /** A word that people use for a feature, such as bindless, leads to its id. */
    private String unknown(String name) {
        List<String> meant = calculator.guide().search(name).stream()
                .filter(match -> match.closeness() == FeatureSearch.Closeness.EXACT)
                .limit(3)
                .map(match -> match.feature().id())
                .toList();
        boolean spelling = meant.isEmpty()
                || catalogue.later().addition(name) != null
                || !Names.nearest(name, calculator.names()).isEmpty();
        return spelling
                ? catalogue.unknown("name", name, calculator.names())
                : "unknown name '" + name + "'; did you mean " + Prose.or(meant) + "?";
    }

    /** No relation is true or false of what the guide does not know. */
    private Formula known(Syntax syntax) {
        Formula formula = formula(syntax);
        for (int target = 0; target < catalogue.space().targets().size(); target++) {
            if (catalogue.isUnknown(formula.set().atoms(), target)) {
                throw new LineException(
                        syntax.span(),
                        "the guide does not know whether " + Labels.target(catalogue.space(), target) + " has "
                                + formula + "; join it with a target, as in " + formula + " + hlsl");
            }
        }
        return formula;
    }

    private Answer call(Syntax.Call call) {
        Operation operation = Operation.find(call.function().name());
        if (operation == null) {
            throw new LineException(
                    call.function().span(),
                    Names.unknown("operation", call.function().name(), Operation.words()));
        }
        List<Syntax> arguments = call.arguments();
        if (arguments.size() != operation.arity()) {
            throw new LineException(
                    call.span(),
                    operation.signature() + " takes " + operation.arity() + " arguments, not " + arguments.size());
        }
        if (lifting != null && (operation == Operation.CHECK || operation == Operation.FLAGS)) {
            throw new LineException(
                    call.span(),
                    operation.word()
                            + " takes Slang's names, since slangc knows no features; a feature's page has its flags and its names");
        }
        Formula a = known(arguments.get(0));
        Syntax second = arguments.get(1);
        return switch (operation) {
            case IMPLIES -> relate(a, known(second), relations::implies);
            case SATISFIES -> relate(a, known(second), relations::satisfies);
            case MEETS -> relate(a, known(second), relations::meets);
            case INCOMPATIBLE -> relate(a, known(second), relations::incompatible);
            case EQUAL -> relate(a, known(second), relations::equal);
            case DERIVES -> about(relations.derives(definition(arguments.get(0)), atom(second)), a, known(second));
            case COMMON -> common(text(call), a, known(second));
            case MISSING -> missing(a, known(second));
            case BETTER -> better(a, known(second), arguments.get(2));
            case WHY -> why(a, atom(second));
            case CHECK -> check(a, second);
            case FLAGS -> flags(a, second);
        };
    }

    private static Answer relate(Formula a, Formula b, BiFunction<Formula, Formula, Answer.Truth> relation) {
        return about(relation.apply(a, b), a, b);
    }

    private static Answer about(Answer.Truth truth, Formula... operands) {
        return new Answer.Truth(truth.value(), truth.reason(), List.of(operands));
    }

    private static Answer common(String text, Formula a, Formula b) {
        return new Answer.Common(
                new Formula(text, a.set().common(b.set()), List.of(), null, Mentions.of(List.of(List.of(a, b)))));
    }

    private Answer check(Formula requirement, Syntax flags) {
        if (!(flags instanceof Syntax.Quoted quoted)) {
            throw new LineException(flags.span(), "expected slangc's flags in quotes");
        }
        try {
            return new Answer.Checked(Prediction.of(catalogue, requirement, quoted.text()));
        } catch (InputException refused) {
            throw new LineException(flags.span(), refused.getMessage());
        }
    }

    private Answer flags(Formula requirement, Syntax place) {
        Formula where = formula(place);
        Scope scope = Scope.allTargets(catalogue);
        List<Integer> targets =
                scope.targets().stream().filter(where.set()::hasTarget).toList();
        if (where.set().isImpossible()) {
            return new Answer.Suggested(
                    null, Absence.everywhere(catalogue.space(), where), Outdated.in(scope, List.of(where)));
        }
        if (targets.size() != 1) {
            throw new LineException(
                    place.span(), "expected one target, with or without a stage, such as spirv + compute");
        }
        Formula both = Formula.combine(requirement.text(), catalogue.space(), List.of(List.of(requirement, where)));
        return Answer.Suggested.of(scope, both, targets.get(0));
    }

    private static Answer missing(Formula has, Formula needs) {
        return new Answer.Missing(has, needs, has.set().missingFor(needs.set()));
    }

    private Answer why(Formula formula, Definition atom) {
        return new Answer.Chain(formula, atom, catalogue.graph().why(formula.names(), formula.set(), atom));
    }

    private Answer better(Formula a, Formula b, Syntax where) {
        Formula on = formula(where);
        int cells = 0;
        int only = -1;
        for (int target = 0; target < catalogue.space().targets().size(); target++) {
            cells += on.set().stages(target).size();
            only = on.set().hasTarget(target) ? target : only;
        }
        if (cells != 1) {
            throw new LineException(
                    where.span(),
                    "expected one target and one stage, such as hlsl + compute + sm_6_5; this has "
                            + Prose.count(cells, "cell"));
        }
        return about(relations.better(a, b, on, only, on.set().stages(only).first()), a, b, on);
    }

    private Definition definition(Syntax syntax) {
        Definition definition = formula(syntax).definition();
        if (definition == null) {
            throw new LineException(syntax.span(), "expected a single name from the definitions");
        }
        return definition;
    }

    /** Slang's messages print {@code _sm_6_6} as {@code sm_6_6}, so where an atom is due a public twin stands for it. */
    private Definition atom(Syntax syntax) {
        Definition definition = definition(syntax);
        Definition atom = definition.isAtom() ? definition : catalogue.find("_" + definition.name());
        if (atom == null || !atom.isAtom()) {
            throw new LineException(
                    syntax.span(),
                    "expected an atom, and '" + definition.name() + "' is an "
                            + definition.kind().keyword());
        }
        return atom;
    }

    private String text(Syntax syntax) {
        return line.substring(syntax.span().start(), syntax.span().end());
    }
}
