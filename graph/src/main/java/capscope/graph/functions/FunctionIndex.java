package capscope.graph.functions;

import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Definition;
import capscope.graph.search.SearchIndex;
import capscope.graph.sets.Bits;
import capscope.graph.support.Formula;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
        this.requirements = new Requirements(declarations, catalogue);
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
        if (found.isEmpty() && dot < 0) {
            found = meanings(name).stream()
                    .skip(1)
                    .flatMap(type -> matching(type, "").stream())
                    .toList();
        }
        return found.isEmpty() && typed.contains("$(")
                ? all().stream()
                        .filter(overload -> overload.name().equals(typed))
                        .toList()
                : found;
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

    /** Each name once, with {@code $} for a pattern's gaps. */
    public List<String> names() {
        return all().stream()
                .map(overload -> overload.key().substring(0, overload.key().lastIndexOf('#')))
                .distinct()
                .toList();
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
        return lines;
    }

    private List<Overload> matching(String name, String owner) {
        List<String> owners = owner.isEmpty() ? List.of() : meanings(owner);
        List<Overload> found = all().stream()
                .filter(overload ->
                        !name.isEmpty() && overload.declared.named().name().matches(name))
                .filter(overload -> owner.isEmpty()
                        || owners.stream()
                                .anyMatch(type ->
                                        isCalled(overload.declared.named().parent(), type)))
                .toList();
        found = preferring(found, overload -> !overload.declared.named().name().isOpen());
        return preferring(found, overload -> overload.declared.named().parent() == null);
    }

    private static boolean isCalled(@Nullable Declared scope, String name) {
        int dot = name.lastIndexOf('.');
        return scope != null
                && scope.name().matches(name.substring(dot + 1))
                && (dot < 0 || isCalled(scope.parent(), name.substring(0, dot)));
    }

    /** A type's name, then those of the types that it is an alias of. */
    private List<String> meanings(String type) {
        List<String> names = new ArrayList<>(List.of(type));
        for (int next = 0; next < names.size(); next++) {
            String name = names.get(next);
            List<Declarations.Alias> aliases = declarations.aliases.stream()
                    .filter(alias -> alias.name().matches(name))
                    .toList();
            for (Declarations.Alias alias :
                    preferring(aliases, each -> !each.name().isOpen())) {
                if (!names.contains(alias.target())) {
                    names.add(alias.target());
                }
            }
        }
        return names;
    }

    private static <T> List<T> preferring(List<T> items, Predicate<T> better) {
        return items.stream().anyMatch(better) ? items.stream().filter(better).toList() : items;
    }

    private synchronized List<Overload> all() {
        if (all == null) {
            all = new ArrayList<>();
            Map<String, Integer> counts = new HashMap<>();
            for (Declared declared : declarations.declared) {
                String stem = declared.named().qualified(Spelling::stem);
                all.add(new Overload(declared, stem + "#" + counts.merge(stem, 1, Integer::sum), requirements));
            }
        }
        return all;
    }
}
