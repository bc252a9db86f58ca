package capscope.app.report.table;

import capscope.data.io.AtomicFiles;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes maps, lists, strings, numbers and booleans as JSON. */
public final class Json {
    /** A holder, so that a command that writes no JSON loads none of Jackson. */
    private static final class Shared {
        static final JSON WRITER = JSON.std.with(JSON.Feature.WRITE_NULL_PROPERTIES);
    }

    private Json() {}

    /** An object from keys and values in turn, in that order. */
    public static Map<String, @Nullable Object> object(@Nullable Object... keysAndValues) {
        Map<String, @Nullable Object> object = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            object.put(String.valueOf(keysAndValues[i]), keysAndValues[i + 1]);
        }
        return object;
    }

    public static AtomicFiles.Content document(Supplier<Object> value) {
        return out -> line(value.get(), out);
    }

    /** A line for each item. */
    public static <T> AtomicFiles.Content lines(List<T> items, Function<T, Object> value) {
        return out -> {
            for (T item : items) {
                line(value.apply(item), out);
            }
        };
    }

    public static void line(Object value, OutputStream out) throws IOException {
        out.write(Shared.WRITER.asBytes(value));
        out.write('\n');
    }
}
