package capscope.data.capdef;

import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Definition;
import capscope.graph.search.SearchIndex;
import java.util.List;

/** What a name is for, in words: the file's own, or else those of the built-in definitions. */
public final class Descriptions {
    private Descriptions() {}

    public static String of(Definition definition) {
        String own = definition.declaration().doc();
        return own.isEmpty() ? builtIn(definition) : own;
    }

    /** An index of all names. Both descriptions count, so that a search that works under one version works under all. */
    public static SearchIndex<Definition> index(Catalogue catalogue) {
        SearchIndex<Definition> index = new SearchIndex<>();
        for (Definition definition : catalogue.definitions()) {
            int penalty = switch (catalogue.groups().of(definition)) {
                case FEATURE, PROFILE, STAGE, TARGET -> 0;
                case VARIANT, LIST -> 6;
                case INTERNAL -> 9;
                default -> 1;
            };
            index.add(
                    definition,
                    List.of(definition.name()),
                    (definition.declaration().doc() + " " + builtIn(definition)).strip(),
                    penalty);
        }
        return index;
    }

    private static String builtIn(Definition definition) {
        Definition known = Capdef.builtIn().find(definition.name());
        return known == null ? "" : known.declaration().doc();
    }
}
