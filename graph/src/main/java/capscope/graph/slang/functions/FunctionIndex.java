package capscope.graph.slang.functions;

import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Definition;
import capscope.graph.search.SearchIndex;
import capscope.graph.sets.Bits;
import capscope.graph.slang.requirements.Formula;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Declarations by name, with their requirements under one catalogue. It does no work until it is asked. */
public final class FunctionIndex {
    public static final String CAVEAT =
            "These are declared requirements; the compiler may infer more from a function's body.";

    private final Declarations declarations;
    private final Requirements requirements;
    private @Nullable List<Overload> all;
    private @Nullable SearchIndex<String> searchable;

    public FunctionIndex(Declarations declarations, Catalogue catalogue) {
        this.declarations = declarations;
        this.requirements = new Requirements(catalogue);
    }

    public boolean isEmpty() {
        return declarations.declared.isEmpty();
    }

    /** Takes a plain or qualified name, or a key. A plain name means members only if nothing else has it. */
    public List<Overload> named(String typed) {
        if (typed.contains("#")) {
            return all().stream()
                    .filter(overload -> overload.key().equals(typed))
                    .toList();
        }
        String name = typed.replace("::", ".");
        int dot = name.lastIndexOf('.');
        List<Overload> found = matching(name.substring(dot + 1), dot < 0 ? "" : name.substring(0, dot));
        return found.isEmpty() && dot < 0
                ? meanings(name).stream()
                        .skip(1)
                        .flatMap(type -> matching(type.target(), "").stream())
                        .toList()
                : found;
    }

    /** The declarations of a plain name, whatever is around them. */
    public List<Overload> everywhere(String name) {
        return all().stream()
                .filter(overload -> !name.isEmpty() && overload.declared.named().isCalled(name))
                .toList();
    }

    /** Those of a name at a line that slangc gives, which within a template's loop may be one off. */
    public List<Overload> at(String name, int line, boolean ofCore) {
        return everywhere(name).stream()
                .filter(overload -> overload.isOfCore() == ofCore
                        && Math.abs(overload.declared.named().line() - line) <= (ofCore ? 1 : 0))
                .toList();
    }

    /** Names that {@link #named} takes, best first. */
    public synchronized List<SearchIndex.Hit<String>> search(String query) {
        if (searchable == null) {
            searchable = new SearchIndex<>();
            for (String name : names()) {
                int penalty = name.startsWith("__") ? 9 : name.contains(".") ? 6 : 4;
                searchable.add(name, List.of(name, name.substring(name.lastIndexOf('.') + 1)), "", penalty);
            }
        }
        String typed = query.strip();
        List<SearchIndex.Hit<String>> hits = new ArrayList<>(searchable.find(typed));
        if (hits.stream().noneMatch(hit -> hit.value().equals(typed))
                && !named(typed).isEmpty()) {
            hits.add(new SearchIndex.Hit<>(typed, 400));
            hits.sort(Comparator.comparingInt(SearchIndex.Hit::rank));
        }
        return hits;
    }

    /** Each name once. */
    public List<String> names() {
        return all().stream().map(Overload::name).distinct().toList();
    }

    /** The overloads whose attributes name this definition or, for an atom, bring it in. */
    public List<Overload> needing(Definition definition) {
        return all().stream()
                .filter(overload -> {
                    Formula needs = overload.requirement();
                    return needs != null
                            && (needs.names().contains(definition)
                                    || (definition.isAtom()
                                            && needs.set().atoms().hasAll(Bits.of(definition.atom()))));
                })
                .toList();
    }

    /** A line for each attribute that is attached to nothing, and for each requirement that cannot be read. */
    public List<String> unresolved() {
        List<String> lines = new ArrayList<>(declarations.unattached);
        for (Overload overload : all()) {
            String obstacle = requirements.obstacle(overload.declared);
            if (!obstacle.isEmpty()) {
                lines.add(overload.file() + ":" + overload.line() + ": " + overload.name() + ": " + obstacle);
            }
        }
        return lines.stream().distinct().toList();
    }

    private List<Overload> matching(String name, String owner) {
        List<Declarations.Alias> owners = owner.isEmpty() ? List.of() : meanings(owner);
        List<Overload> found = everywhere(name).stream()
                .filter(overload -> owner.isEmpty()
                        || owners.stream()
                                .anyMatch(
                                        type -> isFor(overload.declared.named().parent(), type)))
                .toList();
        return preferring(found, overload -> overload.declared.named().parent() == null);
    }

    private static boolean isFor(@Nullable SourceDeclaration scope, Declarations.Alias type) {
        return scope != null
                && scope.accepts(type.arguments())
                && ("." + scope.qualified()).endsWith("." + type.target());
    }

    /** A type, then the types that it is an alias of. */
    private List<Declarations.Alias> meanings(String type) {
        List<Declarations.Alias> types = new ArrayList<>(List.of(new Declarations.Alias(type, List.of())));
        Set<Declarations.Alias> seen = new HashSet<>(types);
        for (int next = 0; next < types.size(); next++) {
            declarations.aliases.getOrDefault(types.get(next).target(), List.of()).stream()
                    .filter(seen::add)
                    .forEach(types::add);
        }
        return types;
    }

    private static <T> List<T> preferring(List<T> items, Predicate<T> better) {
        return items.stream().anyMatch(better) ? items.stream().filter(better).toList() : items;
    }

    public synchronized List<Overload> all() {
        if (all == null) {
            all = new ArrayList<>();
            List<String> names = declarations.declared.stream()
                    .map(declared -> declared.named().qualified())
                    .toList();
            Map<String, Integer> totals = new HashMap<>();
            names.forEach(name -> totals.merge(name, 1, Integer::sum));
            Map<String, Integer> counts = new HashMap<>();
            for (SourceDeclaration declared : declarations.declared) {
                String name = names.get(all.size());
                int number = counts.merge(name, 1, Integer::sum);
                all.add(new Overload(declared, name, number, totals.getOrDefault(name, 1) == 1, requirements));
            }
        }
        return all;
    }
}
