package capscope.graph.scan;

import capscope.graph.guide.Guide;
import capscope.graph.text.InputException;
import capscope.graph.text.SourceText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Scans files under one set of macros. A module that many import is read once. Safe to share between threads. */
public final class ShaderScanner {
    /** Modules that come with the compiler. */
    private static final Pattern STANDARD = Pattern.compile("glsl|core|(?:slang|experimental)\\..*");

    private final Guide guide;
    private final Spellings spellings;
    private final SourceFinder finder;
    private final Map<String, String> defines;
    private final Map<String, Unit> modules = new ConcurrentHashMap<>();

    /** All that was read for a file, and its entry points. */
    public record Scanned(Set<String> files, boolean complete, List<ShaderEntry> entries) {}

    public ShaderScanner(Guide guide, SourceFinder finder, Map<String, String> defines) {
        this.guide = guide;
        this.finder = finder;
        this.defines = defines;
        spellings = new Spellings(guide);
    }

    public Scanned scan(SourceText source) {
        Unit root = unit(source);
        Linking linking = new Linking();
        linking.add(root, new ArrayList<>(), true);
        List<Unit> program = List.copyOf(linking.units.values());
        Set<String> files = new LinkedHashSet<>();
        program.forEach(unit -> files.addAll(unit.files));
        List<ShaderEntry> entries = new ArrayList<>();
        // A part of a module is scanned with the file that includes it.
        for (Unit unit : root.tokens.is(0, "implementing") ? List.<Unit>of() : linking.own) {
            for (EntryFinder.Found found : EntryFinder.in(unit, program)) {
                Part function = found.function();
                UseFinder uses = new UseFinder(
                        guide, spellings, new Walk(program, function, found.stage()), function, Dialect.of(root.name));
                Place place = unit.place(function.nameToken);
                Trouble trouble = linking.trouble != null || guide.bringing(found.stage()) != null
                        ? linking.trouble
                        : new Trouble(place, "there is no stage '" + found.stage() + "'");
                entries.add(new ShaderEntry(
                        root.name,
                        function.name(),
                        found.stage(),
                        place.file().equals(root.name) ? place.line() : 1,
                        uses.features,
                        uses.intrinsics,
                        uses.declared,
                        files,
                        trouble));
            }
        }
        if (entries.isEmpty() && root.trouble != null) {
            entries.add(unreadable(root.name, files, root.trouble));
        }
        return new Scanned(files, linking.trouble == null, entries);
    }

    public static ShaderEntry unreadable(String file, Set<String> files, Trouble trouble) {
        return new ShaderEntry(file, "", "", 1, List.of(), List.of(), List.of(), files, trouble);
    }

    private Unit unit(SourceText source) {
        Map<String, String> macros = new HashMap<>(Dialect.of(source.name()).macros());
        macros.putAll(defines);
        return new Unit(source, finder, macros);
    }

    /** A file and all that it imports. */
    private final class Linking {
        final Map<String, Unit> units = new LinkedHashMap<>();

        /** The units of the first file's own module. */
        final List<Unit> own = new ArrayList<>();

        @Nullable
        Trouble trouble;

        void add(Unit unit, List<String> importing, boolean isOwn) {
            units.put(unit.name, unit);
            own.addAll(isOwn ? List.of(unit) : List.of());
            trouble = trouble != null ? trouble : unit.trouble;
            importing.add(unit.name);
            for (Unit.Import wanted : unit.imports) {
                try {
                    follow(wanted, importing, isOwn);
                } catch (InputException bad) {
                    trouble = trouble != null ? trouble : new Trouble(wanted.place(), String.valueOf(bad.getMessage()));
                }
            }
            importing.remove(importing.size() - 1);
        }

        private void follow(Unit.Import wanted, List<String> importing, boolean isOwn) {
            SourceText found = find(wanted);
            if (found == null && !STANDARD.matcher(wanted.name()).matches()) {
                throw new InputException("cannot find the module " + wanted.name());
            } else if (found != null && !wanted.whole() && importing.contains(found.name())) {
                throw new InputException("the imports form a cycle through " + wanted.name());
            } else if (importing.size() >= Preprocessor.DEEPEST_INCLUDE) {
                throw new InputException("imports nest deeper than the limit of " + Preprocessor.DEEPEST_INCLUDE);
            } else if (found != null && !units.containsKey(found.name())) {
                add(modules.computeIfAbsent(found.name(), unused -> unit(found)), importing, isOwn && wanted.whole());
            }
        }

        /** As Slang does: a dot is a folder, and an underscore may stand for a hyphen. */
        private @Nullable SourceText find(Unit.Import wanted) {
            String name = wanted.name();
            String path = name.startsWith("\"")
                    ? name.replace("\"", "")
                    : name.replace(" ", "").replace('.', '/');
            String file = path.endsWith(".slang") ? path : path + ".slang";
            SourceText found = finder.find(file, wanted.place().file());
            return found != null
                    ? found
                    : finder.find(file.replace('_', '-'), wanted.place().file());
        }
    }
}
