package capscope.graph.calculator;

import static java.util.Objects.requireNonNull;

import capscope.graph.functions.FunctionIndex;
import capscope.graph.functions.Overload;
import capscope.graph.sets.Bits;
import capscope.graph.sets.CapabilitySet;
import capscope.graph.support.Formula;
import capscope.graph.text.Prose;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Functions as operands. */
final class FunctionSets {
    private FunctionSets() {}

    /** The join of the name's overloads, or null if it has none. */
    static @Nullable Formula of(Calculator calculator, Syntax.Name name) {
        Map<CapabilitySet, Formula> distinct = new LinkedHashMap<>();
        for (Overload overload : calculator.functions().named(name.name())) {
            Formula requirement = overload.requirement();
            if (requirement == null) {
                throw new LineException(
                        name.span(), "the requirement of " + overload.key() + " is " + overload.standing());
            }
            distinct.putIfAbsent(requirement.set(), requirement);
        }
        if (distinct.isEmpty()) {
            return null;
        }
        List<Formula> parts = List.copyOf(distinct.values());
        // A join would deny a target that some overloads have, and a union would promise one that others lack.
        Map<List<Bits>, String> keysByCells = new LinkedHashMap<>();
        calculator
                .functions()
                .named(name.name())
                .forEach(overload -> keysByCells.putIfAbsent(
                        cells(requireNonNull(overload.requirement()).set()), overload.key()));
        if (keysByCells.size() > 1) {
            throw new LineException(
                    name.span(),
                    "the overloads of " + name.name() + " are for different targets or stages; name one, such as "
                            + Prose.or(keysByCells.values().stream().limit(4).toList()));
        }
        return parts.size() == 1
                ? new Formula(name.name(), parts.get(0).set(), parts.get(0).terms(), null)
                : Formula.combine(name.name(), calculator.catalogue().space(), List.of(parts));
    }

    private static List<Bits> cells(CapabilitySet set) {
        return IntStream.range(0, set.space().targets().size())
                .mapToObj(set.spelledOut()::stages)
                .toList();
    }

    static Stream<Formula> in(Calculator calculator, Syntax syntax) {
        if (syntax instanceof Syntax.Name name) {
            return Stream.ofNullable(calculator.lookUp(name.name()) == null ? of(calculator, name) : null);
        }
        Stream<Syntax> parts = syntax instanceof Syntax.Terms written
                ? written.terms().stream().flatMap(List::stream)
                : syntax instanceof Syntax.Call call ? call.arguments().stream() : Stream.empty();
        return parts.flatMap(part -> in(calculator, part));
    }

    static List<String> remarks(FunctionIndex functions, Formula formula) {
        Set<String> remarks = new LinkedHashSet<>();
        Set<Formula> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Formula> pending = new ArrayDeque<>(List.of(formula));
        while (!functions.isEmpty() && !pending.isEmpty()) {
            Formula next = pending.remove();
            if (next.definition() == null && seen.add(next)) {
                List<Overload> overloads = functions.named(next.text());
                if (overloads.isEmpty()) {
                    next.terms().forEach(pending::addAll);
                } else {
                    remark(next, overloads, remarks);
                }
            }
        }
        return List.copyOf(remarks);
    }

    private static void remark(Formula function, List<Overload> overloads, Set<String> remarks) {
        long kinds = overloads.stream()
                .map(Overload::requirement)
                .filter(Objects::nonNull)
                .map(Formula::set)
                .distinct()
                .count();
        if (kinds > 1) {
            remarks.add("The " + overloads.size() + " overloads of " + function + " differ, and this is their join; "
                    + overloads.get(0).key() + " names one.");
        } else if (function.set().isEmpty()) {
            remarks.add(function + " declares no requirement, which does not mean that it works everywhere.");
        }
        overloads.stream()
                .filter(Overload::isPattern)
                .findFirst()
                .ifPresent(overload -> remarks.add(function + " matches the pattern " + overload.name() + "."));
    }
}
