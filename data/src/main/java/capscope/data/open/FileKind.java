package capscope.data.open;

import capscope.data.io.FileErrors;
import capscope.data.io.Progress;
import capscope.data.io.TextFiles;
import capscope.graph.scan.Dialect;
import capscope.graph.text.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** What a file or folder is for, by its name or else by its start. The window and the commands both ask here. */
public enum FileKind {
    DEFINITIONS(".*\\.capdef", "definitions"),
    WORKSPACE(".*\\.capscope", "workspace"),
    MODULE(".*\\.(spv|spirv)", "SPIR-V modules"),
    SHADER(".*\\.(slangh|hlsli)", "Slang, HLSL or GLSL source"),
    DEVICE_REPORT("", "device reports"),
    LOG("", "log");

    public static final String CAPDEF_NAME = "slang-capabilities.capdef";
    public static final String SLANG_FOLDER = "source/slang";
    private static final int ENTRIES_LOOKED_AT = 20_000;
    private static final int REPORT_HEAD = 1 << 16;
    private static final Pattern REPORT_NAMES = Pattern.compile("(?is).*\\.(json|txt)");

    private final Pattern names;
    private final String plural;

    FileKind(String names, String plural) {
        this.names = Pattern.compile("(?is)" + names);
        this.plural = plural;
    }

    /** A folder may be of several kinds. None if nothing tells. */
    public static Set<FileKind> of(Path path) {
        if (Files.isDirectory(path)) {
            return isCheckout(path) ? Set.of(DEFINITIONS) : inFolder(path);
        }
        return Stream.of(values())
                .filter(kind -> kind.isNamed(path))
                .findFirst()
                .or(() -> byContent(path))
                .map(Set::of)
                .orElse(Set.of());
    }

    private static Optional<FileKind> byContent(Path file) {
        if (isZip(file)) {
            return Optional.of(DEVICE_REPORT);
        }
        String head = head(file, REPORT_HEAD);
        Lookalike seems = Lookalike.of(head);
        if (seems == Lookalike.MODULE || Lookalike.hasReportMarks(head)) {
            return Optional.of(seems == Lookalike.MODULE ? MODULE : DEVICE_REPORT);
        }
        // A log may quote any kind of source.
        return Optional.ofNullable(
                file.toString().toLowerCase(Locale.ROOT).endsWith(".log")
                        ? LOG
                        : switch (seems) {
                            case DEFINITIONS -> DEFINITIONS;
                            case SLANG, GLSL -> SHADER;
                            case LOG, TEXT -> LOG;
                            default -> null;
                        });
    }

    private static Set<FileKind> inFolder(Path folder) {
        Set<FileKind> kinds = EnumSet.noneOf(FileKind.class);
        try (Stream<Path> entries = Files.walk(folder)) {
            entries.limit(ENTRIES_LOOKED_AT)
                    .forEach(file -> Stream.of(MODULE, SHADER, DEVICE_REPORT)
                            .filter(kind -> !kinds.contains(kind) && kind.isFoundAs(file))
                            .forEach(kinds::add));
        } catch (IOException | UncheckedIOException unreadable) {
            // Whoever reads the folder names what cannot be read.
        }
        return kinds;
    }

    /** The definition file of a Slang checkout, or null. */
    public static @Nullable Path definitionsIn(Path folder) {
        return Stream.of(folder.resolve(SLANG_FOLDER), folder)
                .map(place -> place.resolve(CAPDEF_NAME))
                .filter(Files::exists)
                .findFirst()
                .orElse(null);
    }

    /** Whether a folder has Slang's definitions, or is a bare repository. */
    public static boolean isCheckout(Path folder) {
        return definitionsIn(folder) != null
                || (Files.isRegularFile(folder.resolve("HEAD")) && Files.isDirectory(folder.resolve("objects")));
    }

    public boolean isNamed(Path file) {
        String name = String.valueOf(file.getFileName());
        return (this == SHADER && Dialect.isCompiled(name))
                || names.matcher(name).matches();
    }

    /** Whether a search of a folder takes this file. It reads as little as will tell. */
    public boolean isFoundAs(Path file) {
        return isNamed(file)
                ? !Files.isDirectory(file)
                : switch (this) {
                    case MODULE -> Lookalike.MODULE.marks(head(file, 4));
                    case DEVICE_REPORT -> isReport(file.toString(), () -> regular(file));
                    default -> false;
                };
    }

    public static boolean isReport(String name, IOSupplier<InputStream> open) {
        return REPORT_NAMES.matcher(name).matches() && Lookalike.hasReportMarks(head(open, REPORT_HEAD));
    }

    /** Only reports are read from a zip. */
    public static boolean isZip(Path file) {
        return Lookalike.ZIP.marks(head(file, 4));
    }

    /** Opening a pipe would wait, and take what its reader needs. */
    private static InputStream regular(Path file) throws IOException {
        return Files.isRegularFile(file) ? Files.newInputStream(file) : InputStream.nullInputStream();
    }

    private static String head(Path file, int bytes) {
        return head(() -> regular(file), bytes);
    }

    private static String head(IOSupplier<InputStream> open, int bytes) {
        try (InputStream in = open.get()) {
            return TextFiles.decode(in.readNBytes(bytes));
        } catch (IOException unreadable) {
            return "";
        }
    }

    /** Each given file, and the files of this kind at any depth of each folder, by name. Each comes once. */
    public List<Path> filesIn(List<Path> paths, Progress progress, Consumer<InputException> onError) {
        Map<Path, Path> distinct = new LinkedHashMap<>();
        for (Path path : paths) {
            for (Path file :
                    Files.isDirectory(path) ? search(path, this::isFoundAs, progress, onError) : List.of(path)) {
                distinct.putIfAbsent(file.toAbsolutePath().normalize(), file);
            }
        }
        return List.copyOf(distinct.values());
    }

    /** By name. It is an error if there is none. */
    public List<Path> search(Path folder, Predicate<Path> wanted, Progress progress, Consumer<InputException> onError) {
        List<Path> files = new ArrayList<>();
        try {
            Files.walkFileTree(
                    folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path entry, BasicFileAttributes attributes) {
                            // Builds put modules in hidden folders too.
                            return FileKind.this != MODULE
                                            && !entry.equals(folder)
                                            && String.valueOf(entry.getFileName())
                                                    .startsWith(".")
                                    ? FileVisitResult.SKIP_SUBTREE
                                    : FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                            progress.reached(-1);
                            if (wanted.test(file)) {
                                files.add(file);
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException failure) {
                            // A link back to a parent leads only to files that are found anyway.
                            if (!(failure instanceof FileSystemLoopException)) {
                                onError.accept(FileErrors.cannot("read", file, failure));
                            }
                            return FileVisitResult.CONTINUE;
                        }
                    });
        } catch (IOException failure) {
            onError.accept(FileErrors.cannot("read", folder, failure));
        }
        if (files.isEmpty()) {
            onError.accept(new InputException(folder + ": no " + plural + " in this folder or below it"));
        }
        Collections.sort(files);
        return files;
    }
}
