package capscope.graph.definitions;

import capscope.graph.definitions.Alternatives.Alternative;
import capscope.graph.sets.Axis;
import capscope.graph.sets.Bits;
import capscope.graph.sets.Space;
import capscope.graph.text.Names;
import capscope.graph.text.Problem;
import capscope.graph.text.Prose;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Resolves declarations in order and expands each as Slang's generator does. It goes on after an error. */
final class Expander {
    private final List<Declaration> declarations;
    private final List<Problem> problems;
    private final Map<String, Definition> byName = new LinkedHashMap<>();
    private final List<List<Alternative>> expansions = new ArrayList<>();
    private final List<Definition> atoms = new ArrayList<>();
    private final Map<String, Bits> furtherKeyholes = new LinkedHashMap<>();
    private final Alternatives algebra = new Alternatives(furtherKeyholes.values());

    /** Names with an error of their own. What uses them is not checked, so that one mistake gives one message. */
    private final Set<String> broken;

    private Bits targetKeys = Bits.NONE;
    private Bits stageKeys = Bits.NONE;
    private long memory;

    Expander(List<Declaration> declarations, Set<String> unreadable, List<Problem> problems) {
        this.declarations = declarations;
        this.broken = new HashSet<>(unreadable);
        this.problems = problems;
    }

    Map<String, Definition> expandAll() {
        for (Declaration declaration : declarations) {
            if (problems.size() >= Limits.REPORTED_PROBLEMS) {
                break;
            }
            try {
                add(declaration);
            } catch (Alternatives.TooLarge limit) {
                report(
                        declaration.name(),
                        "'" + declaration.name().name() + "' is past CapScope's limits: " + limit.getMessage());
                break;
            }
        }
        return byName;
    }

    private void add(Declaration declaration) {
        String name = declaration.name().name();
        if (byName.containsKey(name)) {
            report(declaration.name(), "'" + name + "' is already defined");
            return;
        }
        List<List<Definition>> terms = resolve(declaration);
        List<Alternative> expansion = terms == null ? null : expand(declaration, terms);
        if (terms == null || expansion == null) {
            broken.add(name);
            terms = List.of();
            expansion = List.of();
        }
        Bits[] alternatives = new Bits[expansion.size()];
        for (int i = 0; i < alternatives.length; i++) {
            alternatives[i] = expansion.get(i).atoms();
            memory += alternatives[i].weight() + 6;
        }
        if (memory > Limits.EXPANSION_MEMORY) {
            throw new Alternatives.TooLarge("the file's expansion takes more than 64 MB");
        }
        int atom = declaration.kind() == Kind.DEF ? atoms.size() : -1;
        Definition definition = new Definition(declaration, expansions.size(), atom, terms, List.of(alternatives));
        byName.put(name, definition);
        expansions.add(expansion);
        if (definition.isAtom()) {
            atoms.add(definition);
        }
    }

    private @Nullable List<List<Definition>> resolve(Declaration declaration) {
        List<List<Definition>> terms = new ArrayList<>();
        boolean sound = true;
        for (List<Mention> term : declaration.terms()) {
            List<Definition> parts = new ArrayList<>(term.size());
            for (Mention mention : term) {
                Definition part = byName.get(mention.name());
                if (broken.contains(mention.name())) {
                    sound = false;
                } else if (part == null) {
                    sound = false;
                    reportUnknown(mention, declaration);
                } else {
                    parts.add(part);
                }
            }
            terms.add(List.copyOf(parts));
        }
        return sound ? List.copyOf(terms) : null;
    }

    private void reportUnknown(Mention mention, Declaration user) {
        String name = mention.name();
        if (problems.size() >= Limits.REPORTED_PROBLEMS) {
            return;
        }
        if (name.equals(user.name().name())) {
            report(mention, "'" + name + "' is defined in terms of itself");
        } else if (declarations.stream().anyMatch(later -> later.name().name().equals(name))) {
            report(mention, "'" + name + "' is used before its definition; move that above this one");
        } else {
            report(mention, Names.unknown("name", name, byName.keySet()));
        }
    }

    private @Nullable List<Alternative> expand(Declaration declaration, List<List<Definition>> terms) {
        List<Alternative> union = new ArrayList<>();
        boolean sound = true;
        for (int t = 0; t < terms.size(); t++) {
            List<Alternative> term = List.of();
            for (int p = 0; term != null && p < terms.get(t).size(); p++) {
                term = join(
                        term,
                        expansions.get(terms.get(t).get(p).index()),
                        declaration.terms().get(t).get(p));
            }
            if (term == null) {
                sound = false;
            } else {
                algebra.unite(union, term);
            }
        }
        List<Alternative> expansion = sound && declaration.kind() == Kind.DEF
                ? join(List.of(newAtom(terms)), union, declaration.name())
                : union;
        if (!sound || expansion == null) {
            return null;
        }
        List<Alternative> sorted = new ArrayList<>(expansion);
        sorted.sort(Alternative.ORDER);
        return sorted;
    }

    private Alternative newAtom(List<List<Definition>> terms) {
        int atom = atoms.size();
        Bits self = Bits.of(atom);
        Definition first = terms.size() == 1 ? terms.get(0).get(0) : null;
        String keyhole = first != null && first.kind() == Kind.ABSTRACT ? first.name() : "";
        switch (keyhole) {
            case "" -> {
                return new Alternative(self, -1, -1);
            }
            case "target" -> targetKeys = targetKeys.or(self);
            case "stage" -> stageKeys = stageKeys.or(self);
            default -> furtherKeyholes.merge(keyhole, self, Bits::or);
        }
        if (Math.max(targetKeys.size(), stageKeys.size()) > Limits.KEYS_PER_KEYHOLE
                || targetKeys.size() * stageKeys.size() > Limits.CELLS) {
            throw new Alternatives.TooLarge("there may be " + Limits.KEYS_PER_KEYHOLE + " targets or stages, and "
                    + Limits.CELLS + " pairs of them");
        }
        return new Alternative(self, targetKeys.has(atom) ? atom : -1, stageKeys.has(atom) ? atom : -1);
    }

    private @Nullable List<Alternative> join(List<Alternative> left, List<Alternative> right, Mention at) {
        try {
            List<Alternative> joined = algebra.join(left, right);
            if (!joined.isEmpty() || left.isEmpty()) {
                return joined;
            }
            Bits both = left.get(0).atoms().or(right.get(0).atoms());
            report(
                    at,
                    "impossible join at '" + at.name() + "': no alternative is left, as "
                            + Prose.and(names(clashingKeys(both), at)) + " clash");
        } catch (Alternatives.Ambiguous ambiguous) {
            report(
                    at,
                    "ambiguous alternatives at '" + at.name() + "': in one target and stage, one needs "
                            + Prose.some(names(ambiguous.first.minus(ambiguous.second), at), 3) + " and another "
                            + Prose.some(names(ambiguous.second.minus(ambiguous.first), at), 3));
        }
        return null;
    }

    private Bits clashingKeys(Bits both) {
        return Stream.concat(Stream.of(targetKeys, stageKeys), furtherKeyholes.values().stream())
                .map(both::and)
                .filter(keys -> keys.size() > 1)
                .findFirst()
                .orElse(both);
    }

    /** The atom that is being defined has no entry yet, and is the one at {@code at}. */
    private List<String> names(Bits some, Mention at) {
        return Arrays.stream(some.toArray())
                .mapToObj(atom -> atom < atoms.size() ? atoms.get(atom).name() : at.name())
                .toList();
    }

    private void report(Mention at, String message) {
        problems.add(new Problem(at.span(), message));
    }

    /** Call once all declarations have expanded without error. */
    Space space() {
        List<String> names = new ArrayList<>();
        List<Bits> inherited = new ArrayList<>();
        int[] ranks = new int[atoms.size()];
        for (Definition atom : atoms) {
            Bits always = atom.alternatives().get(0);
            for (Bits alternative : atom.alternatives()) {
                always = always.and(alternative);
            }
            names.add(atom.name());
            inherited.add(always);
            ranks[atom.atom()] = atom.declaration().rank();
        }
        return new Space(
                names,
                inherited,
                ranks,
                axis(targetKeys, inherited),
                axis(stageKeys, inherited),
                List.copyOf(furtherKeyholes.values()));
    }

    private Axis axis(Bits keys, List<Bits> inherited) {
        List<String> names = new ArrayList<>();
        List<Bits> carried = new ArrayList<>();
        for (int key : keys.toArray()) {
            names.add(atoms.get(key).name());
            carried.add(inherited.get(key));
        }
        return new Axis(names, keys, carried);
    }
}
