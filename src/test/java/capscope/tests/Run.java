package capscope.tests;

import static java.nio.charset.StandardCharsets.UTF_8;

import capscope.app.cli.Cli;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/** One run of a command, in this process. */
public record Run(int code, String out, String err) {
    public static Run of(String... arguments) {
        return fed(new byte[0], arguments);
    }

    public static Run fed(String input, String... arguments) {
        return fed(input.getBytes(UTF_8), arguments);
    }

    public static Run fed(byte[] input, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int code = Cli.run(arguments, new ByteArrayInputStream(input), out, err);
        return new Run(code, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Standard output as a JSON object on each line. */
    public List<Map<String, Object>> jsonLines() {
        return out.lines().map(Run::<Map<String, Object>>parse).toList();
    }

    public Map<String, Object> json() {
        return parse(out);
    }

    public List<Map<String, Object>> jsonArray() {
        return parse(out);
    }

    /** The value at a path of keys, as the type that the caller expects. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    public static <T> T at(Object json, String... keys) {
        Object value = json;
        for (String key : keys) {
            value = ((Map<String, Object>) value).get(key);
        }
        return (T) value;
    }

    @SuppressWarnings("TypeParameterUnusedInFormals")
    private static <T> T parse(String text) {
        try {
            return at(com.fasterxml.jackson.jr.ob.JSON.std.anyFrom(text));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
