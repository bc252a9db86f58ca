package capscope.data.io;

import capscope.graph.text.InputException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A place in parsed JSON. What is absent or of another type reads as empty, since reports omit much. */
public record JsonNode(@Nullable Object value) {
    private static final int MOST_TOKENS = 1_000_000;
    private static final int DEEPEST_NESTING = 200;
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxTokenCount(MOST_TOKENS)
                    .maxNestingDepth(DEEPEST_NESTING)
                    .build())
            .build();

    private static final JSON PARSER = JSON.builder(FACTORY).build();

    public JsonNode {
        // A script that rewrote the report may have given whole numbers a point.
        if (value instanceof Double number && number == number.longValue()) {
            value = number.longValue();
        }
    }

    /** Throws an IOException if the text is malformed. It has limits, since a tree takes many times the memory of its text. */
    public static JsonNode parse(String file, String text) throws IOException {
        try {
            return new JsonNode(PARSER.anyFrom(text));
        } catch (StreamConstraintsException tooLarge) {
            throw new InputException(
                    file + " is JSON past the limit of " + MOST_TOKENS + " tokens or " + DEEPEST_NESTING
                            + " levels, or with an overlong key or value",
                    tooLarge);
        }
    }

    /** An object, less the members whose keys are not wanted, in it and in the objects that it holds. Empty if the bytes are no plain object. */
    public static JsonNode parseOnly(byte[] bytes, Predicate<String> wanted) throws IOException {
        byte[] kept = JsonOutline.keeping(bytes, wanted);
        if (kept == null) {
            return new JsonNode(null);
        }
        try (JsonParser parser = FACTORY.createParser(kept)) {
            return new JsonNode(parser.nextToken() == JsonToken.START_OBJECT ? object(parser, wanted) : null);
        }
    }

    private static Map<String, @Nullable Object> object(JsonParser parser, Predicate<String> wanted)
            throws IOException {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            JsonToken start = parser.nextToken();
            if (wanted.test(key)) {
                members.put(key, start == JsonToken.START_OBJECT ? object(parser, wanted) : PARSER.anyFrom(parser));
            } else {
                parser.skipChildren();
            }
        }
        return members;
    }

    public JsonNode get(String key) {
        return new JsonNode(value instanceof Map<?, ?> map ? map.get(key) : null);
    }

    public boolean isObject() {
        return value instanceof Map<?, ?>;
    }

    public boolean isArray() {
        return value instanceof List<?>;
    }

    public Map<String, JsonNode> members() {
        Map<String, JsonNode> members = new LinkedHashMap<>();
        if (value instanceof Map<?, ?> map) {
            map.forEach((key, member) -> members.put(String.valueOf(key), new JsonNode(member)));
        }
        return members;
    }

    public List<JsonNode> elements() {
        return value instanceof List<?> list ? list.stream().map(JsonNode::new).toList() : List.of();
    }

    public String text() {
        return value == null || isObject() || isArray() ? "" : value.toString();
    }
}
