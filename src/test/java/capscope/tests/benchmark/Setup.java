package capscope.tests.benchmark;

import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Definition;
import capscope.graph.definitions.Group;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The inputs of one run. No {@code file} means the built-in definitions. */
record Setup(
        Path root,
        Path scratch,
        @Nullable Path file,
        Catalogue catalogue,
        Catalogue tenfold,
        boolean quick,
        boolean full) {
    int repeats(int usual) {
        return quick ? Math.max(1, usual / 10) : usual;
    }

    /** The same run, on the tenfold definitions in a file. */
    Setup onTenfold() throws IOException {
        Path written = Files.writeString(
                scratch.resolve("tenfold.capdef"), tenfold.source().text());
        return new Setup(root, scratch, written, tenfold, tenfold, quick, full);
    }

    /** The arguments, followed by the option that loads this run's definitions. */
    List<String> loading(String... arguments) {
        List<String> all = new ArrayList<>(List.of(arguments));
        if (file != null) {
            all.addAll(List.of("--capdef", file.toString()));
        }
        return all;
    }

    static List<String> features(Catalogue catalogue) {
        return catalogue.groups().members(Group.FEATURE).stream()
                .map(Definition::name)
                .toList();
    }

    /** Lines that each join two features. All are valid, so none takes the cheaper path of an error. */
    static List<String> lines(Catalogue catalogue) {
        List<String> features = features(catalogue);
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < features.size(); i++) {
            lines.add(features.get(i) + " + " + features.get((i + features.size() / 2) % features.size()));
        }
        return lines;
    }

    /** At most {@code count} items, evenly spaced. */
    static <T> List<T> spread(List<T> items, int count) {
        int size = Math.min(count, items.size());
        List<T> chosen = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            chosen.add(items.get(i * items.size() / size));
        }
        return chosen;
    }
}
