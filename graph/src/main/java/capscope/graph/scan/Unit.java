package capscope.graph.scan;

import capscope.graph.slang.functions.Outline;
import capscope.graph.slang.functions.Tokens;
import capscope.graph.text.InputException;
import capscope.graph.text.SourceText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A file with its includes, as the parts that it declares. Many threads may read one. */
final class Unit {
    /** {@code whole} is for an {@code __include}, which may lead back to its own module. */
    record Import(String name, Place place, boolean whole) {}

    final String name;
    final Tokens tokens;
    final Set<String> files;
    final String stage;
    final List<Part> parts = new ArrayList<>();
    final List<Import> imports = new ArrayList<>();

    @Nullable
    Trouble trouble;

    private final Spliced spliced;
    private final Map<String, List<Part>> byName = new HashMap<>();

    Unit(SourceText source, SourceFinder finder, Map<String, String> defines) {
        Preprocessor preprocessor = new Preprocessor(finder, defines);
        preprocessor.run(source);
        name = source.name();
        spliced = preprocessor.out;
        files = preprocessor.files;
        trouble = preprocessor.trouble;
        stage = preprocessor.stage.isEmpty() ? Dialect.stageOf(name) : preprocessor.stage;
        Outline outline = outline();
        tokens = outline.tokens();
        if (trouble == null && tokens.unpaired() >= 0) {
            trouble = new Trouble(
                    place(tokens.unpaired()), "this '" + tokens.kind(tokens.unpaired()) + "' has no partner");
        }
        Deque<Part> owners = new ArrayDeque<>();
        for (Outline.Statement statement : outline.statements()) {
            while (!owners.isEmpty() && owners.peek().to <= statement.from()) {
                owners.pop();
            }
            if (statement.from() < statement.head() && !readImport(statement)) {
                Part part =
                        new Part(this, statement, owners.peek(), parts.isEmpty() ? null : parts.get(parts.size() - 1));
                parts.add(part);
                part.names.forEach(declared -> byName.computeIfAbsent(declared, unused -> new ArrayList<>(1))
                        .add(part));
                if (part.holdsParts()) {
                    owners.push(part);
                }
            }
        }
    }

    private Outline outline() {
        try {
            return Outline.of("the file", spliced.text());
        } catch (InputException pastALimit) {
            trouble = new Trouble(new Place(name, 1), String.valueOf(pastALimit.getMessage()));
            return Outline.of("", "");
        }
    }

    private boolean readImport(Outline.Statement statement) {
        int at = statement.from() + (tokens.is(statement.from(), "__exported") ? 1 : 0);
        boolean whole = tokens.is(at, "__include");
        if (whole || tokens.is(at, "import") || tokens.is(at, "__import")) {
            imports.add(new Import(tokens.between(at + 1, statement.head()), place(at), whole));
            return true;
        }
        return tokens.is(at, "implementing");
    }

    List<Part> named(String word) {
        return byName.getOrDefault(word, List.of());
    }

    Place place(int token) {
        return spliced.place(tokens.start(token));
    }
}
