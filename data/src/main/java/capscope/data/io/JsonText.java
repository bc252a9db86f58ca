package capscope.data.io;

import capscope.graph.text.InputException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Parses JSON within limits, since its tree takes many times the memory of its text. */
public final class JsonText {
    private static final int MOST_TOKENS = 1_000_000;
    private static final int DEEPEST_NESTING = 200;
    private static final com.fasterxml.jackson.jr.ob.JSON PARSER = com.fasterxml
            .jackson
            .jr
            .ob
            .JSON
            .builder(com.fasterxml.jackson.core.JsonFactory.builder()
                    .streamReadConstraints(com.fasterxml.jackson.core.StreamReadConstraints.builder()
                            .maxTokenCount(MOST_TOKENS)
                            .maxNestingDepth(DEEPEST_NESTING)
                            .build())
                    .build())
            .build();

    private JsonText() {}

    /** Throws an IOException if the text is malformed. */
    public static @Nullable Object parse(String file, String text) throws IOException {
        try {
            return PARSER.anyFrom(text);
        } catch (com.fasterxml.jackson.core.exc.StreamConstraintsException tooLarge) {
            throw new InputException(
                    file + " is JSON past the limit of " + MOST_TOKENS + " tokens or " + DEEPEST_NESTING
                            + " levels, or with an overlong key or value",
                    tooLarge);
        }
    }
}
