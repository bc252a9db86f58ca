package capscope.data.workspace;

import capscope.data.io.FileErrors;
import capscope.data.workspace.Workspace.Listing;
import capscope.data.workspace.Workspace.Measure;
import capscope.data.workspace.Workspace.Setting;
import capscope.graph.text.InputException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The text of a workspace file. */
final class WorkspaceJson {
    private static final String VERSION_KEY = "capscope_workspace";
    private static final int VERSION = 1;
    static final Set<Listing> OF_PATHS =
            Set.of(Listing.MODULES, Listing.DEVICES, Listing.REPORTS, Listing.SHADERS, Listing.INCLUDE_FOLDERS);

    private final Path file;
    private final RelativePaths paths;

    WorkspaceJson(Path file, RelativePaths paths) {
        this.file = file;
        this.paths = paths;
    }

    /** One entry a line, in a fixed order, so that a change makes a small diff. */
    String print(Workspace work) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put(VERSION_KEY, VERSION);
        new TreeMap<>(work.settings())
                .forEach((key, text) ->
                        json.put(name(key), key == Setting.SOURCE || key == Setting.SDK ? paths.relative(text) : text));
        new TreeMap<>(work.lists())
                .forEach((key, list) -> json.put(
                        name(key),
                        OF_PATHS.contains(key)
                                ? list.stream().map(paths::relative).toList()
                                : list));
        new TreeMap<>(work.layout()).forEach((key, number) -> json.put(name(key), number));
        DefaultIndenter lines = new DefaultIndenter("  ", "\n");
        try {
            return JSON.std
                            .with(new DefaultPrettyPrinter()
                                    .withArrayIndenter(lines)
                                    .withObjectIndenter(lines))
                            .asString(json)
                    + "\n";
        } catch (IOException failure) {
            throw FileErrors.cannot("write", file, failure);
        }
    }

    Workspace parse(String text) {
        Map<?, ?> json = object(text);
        if (!(json.get(VERSION_KEY) instanceof Integer version) || version < 1) {
            throw damaged("it has no format version in \"" + VERSION_KEY + "\"");
        }
        if (version > VERSION) {
            throw new InputException(
                    file + " is from a newer CapScope: its format is " + version + ", and this one reads " + VERSION);
        }
        try {
            return new Workspace(
                    members(json, Setting.values(), this::setting),
                    members(json, Listing.values(), this::list),
                    members(json, Measure.values(), this::measure));
        } catch (InvalidPathException bad) {
            throw damaged("a path is not valid: " + bad.getReason());
        }
    }

    private Map<?, ?> object(String text) {
        try (JsonParser parser = JSON.std.createParser(text)) {
            if (parser.nextToken() != null
                    && JSON.std.anyFrom(parser) instanceof Map<?, ?> json
                    && parser.nextToken() == null) {
                return json;
            }
            throw damaged("it is not one JSON object");
        } catch (IOException failure) {
            throw damaged("it is not valid JSON"
                    + (failure instanceof JsonProcessingException syntax && syntax.getLocation() != null
                            ? " at line " + syntax.getLocation().getLineNr()
                            : ""));
        }
    }

    private static <K extends Enum<K>, V> Map<K, V> members(
            Map<?, ?> json, K[] keys, java.util.function.BiFunction<K, Object, V> read) {
        Map<K, V> members = new HashMap<>();
        for (K key : keys) {
            Object value = json.get(name(key));
            if (value != null) {
                members.put(key, read.apply(key, value));
            }
        }
        return members;
    }

    private String setting(Setting key, Object value) {
        if (!(value instanceof String text)) {
            throw damaged("\"" + name(key) + "\" is not a string");
        }
        return key == Setting.SOURCE ? paths.source(text) : key == Setting.SDK ? paths.path(text) : text;
    }

    private List<String> list(Listing key, Object value) {
        if (!(value instanceof List<?> list) || !list.stream().allMatch(String.class::isInstance)) {
            throw damaged("\"" + name(key) + "\" is not a list of strings");
        }
        return list.stream()
                .map(String.class::cast)
                .map(text ->
                        key == Listing.DEVICES ? paths.device(text) : OF_PATHS.contains(key) ? paths.path(text) : text)
                .toList();
    }

    private Double measure(Measure key, Object value) {
        if (!(value instanceof Number number) || !Double.isFinite(number.doubleValue())) {
            throw damaged("\"" + name(key) + "\" is not a number");
        }
        return number.doubleValue();
    }

    private InputException damaged(String reason) {
        return new InputException(file + " is damaged or is no CapScope workspace: " + reason);
    }

    private static String name(Enum<?> key) {
        return key.name().toLowerCase(Locale.ROOT);
    }
}
