package capscope.graph.functions;

import capscope.graph.definitions.Catalogue;
import capscope.graph.sets.Bits;
import capscope.graph.sets.CapabilitySet;
import capscope.graph.sets.Space;
import capscope.graph.support.Formula;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Gives attributes their meaning under one catalogue. */
final class Requirements {
    private final Declarations declarations;
    private final Catalogue catalogue;
    private final Map<List<List<List<String>>>, Formula> known = new ConcurrentHashMap<>();

    Requirements(Declarations declarations, Catalogue catalogue) {
        this.declarations = declarations;
        this.catalogue = catalogue;
    }

    /** The attributes of a declaration and of each thing around it that has any. */
    List<List<List<String>>> levels(Declared declared) {
        List<List<List<String>>> levels = new ArrayList<>();
        for (Declared level = declared; level != null; level = level.parent()) {
            levels.add(level.attributes());
        }
        levels.add(declarations.modules.getOrDefault(declared.module(), List.of()));
        levels.removeIf(List::isEmpty);
        return levels;
    }

    /** Why there is no requirement to give, or "". */
    String obstacle(Declared declared) {
        for (List<List<String>> level : levels(declared)) {
            for (List<String> attribute : level) {
                for (String name : attribute) {
                    if (catalogue.find(name) == null) {
                        return name.contains("$")
                                ? "the template fills in " + name
                                : "'" + name + "' is not in " + catalogue.label();
                    }
                }
            }
        }
        return "";
    }

    @Nullable
    Formula of(Declared declared, String text) {
        if (!obstacle(declared).isEmpty()) {
            return null;
        }
        Formula shared = known.computeIfAbsent(levels(declared), this::resolve);
        return new Formula(text, shared.set(), shared.terms(), null);
    }

    private Formula resolve(List<List<List<String>>> levels) {
        CapabilitySet set = catalogue.space().empty();
        List<List<Formula>> all = new ArrayList<>();
        for (List<List<String>> level : levels) {
            List<List<Formula>> terms = level.stream()
                    .map(names -> names.stream()
                            .map(name -> Formula.of(catalogue, name))
                            .toList())
                    .toList();
            all.addAll(terms);
            set = merge(set, Formula.combine("", catalogue.space(), terms).set());
        }
        return new Formula("", set, all, null);
    }

    /** The user guide's rule: joined on a target that both have, and kept on a target that only one has. */
    private CapabilitySet merge(CapabilitySet member, CapabilitySet parent) {
        CapabilitySet merged = member.join(parent);
        if (member.isEmpty() || member.isImpossible() || parent.isImpossible()) {
            return merged;
        }
        Space space = catalogue.space();
        for (int target = 0; target < space.targets().size(); target++) {
            if (member.hasTarget(target) != parent.hasTarget(target)) {
                CapabilitySet only = member.hasTarget(target) ? member : parent;
                merged = merged.union(
                        only.restrictedTo(Bits.of(target), space.stages().all()));
            }
        }
        return merged;
    }
}
