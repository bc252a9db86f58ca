package capscope.graph.sets;

import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Definition;
import capscope.graph.definitions.TestDefinitions;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Random definitions, and random sets of them, each computed both by the real code and by the naive model. */
final class GeneratedSets {
    record Sample(CapabilitySet set, NaiveSet model) {}

    private static final Set<String> FURTHER_KEYS = Set.of("red", "green");

    private final Random random;
    private final Catalogue catalogue;
    private final List<String> names = new ArrayList<>();

    GeneratedSets(long seed) {
        random = new Random(seed);
        catalogue = TestDefinitions.expand(definitions());
    }

    private String definitions() {
        StringBuilder text = new StringBuilder("abstract target; abstract stage; abstract vendor; def parent;");
        // Unused keys and atoms push the used ones across the boundaries of machine words.
        for (String keyhole : List.of("target", "stage")) {
            for (int i = random.nextInt(8) == 0 ? 63 : 0; i > 0; i--) {
                text.append("def spare_" + keyhole + i + " : " + keyhole + ";");
            }
            for (int i = 1 + random.nextInt(3); i > 0; i--) {
                declare(text, "def", keyhole + i, " : " + keyhole + (random.nextInt(3) == 0 ? " + parent" : ""));
            }
        }
        for (int i = random.nextInt(130); i > 0; i--) {
            text.append("def spare" + i + ";");
        }
        for (int i = 0; i < 6; i++) {
            declare(text, "def", "atom" + i, random.nextInt(3) == 0 ? "" : " : " + anyName());
        }
        for (int i = 0; i < 4; i++) {
            declare(text, "alias", "either" + i, " = " + anyName() + " | " + anyName());
        }
        if (random.nextBoolean()) {
            declare(text, "def", "red", " : vendor");
            declare(text, "def", "green", " : vendor");
        }
        return text.toString();
    }

    private void declare(StringBuilder text, String keyword, String name, String body) {
        text.append(keyword + " " + name + body + ";");
        names.add(name);
    }

    private String anyName() {
        return names.get(random.nextInt(names.size()));
    }

    Sample next() {
        return expression(random.nextInt(3));
    }

    private Sample expression(int depth) {
        if (depth == 0) {
            Definition name = catalogue.get(anyName());
            return new Sample(catalogue.set(name), NaiveSet.ofName(catalogue, name));
        }
        Sample a = expression(depth - 1);
        Sample b = expression(depth - 1);
        return random.nextBoolean()
                ? new Sample(a.set.join(b.set), a.model.join(b.model, FURTHER_KEYS))
                : new Sample(a.set.union(b.set), a.model.union(b.model));
    }
}
