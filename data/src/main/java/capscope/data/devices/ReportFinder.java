package capscope.data.devices;

import capscope.data.io.FileErrors;
import capscope.data.io.Progress;
import capscope.data.io.Reads;
import capscope.data.open.FileKind;
import capscope.graph.text.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;

/** Finds the reports in files, folders and zips. A zip stays open until this is closed. */
final class ReportFinder implements AutoCloseable {
    private static final Pattern HIDDEN = Pattern.compile("(?:^|/)(?:\\.[^./]|__MACOSX/)");

    private final Predicate<String> surely;
    private final Progress progress;
    private final Consumer<InputException> onError;
    private final List<ZipFile> zips = new ArrayList<>();

    /** {@code surely} tells the names that are taken whatever they hold, so that a ruined report gets its error. */
    ReportFinder(Predicate<String> surely, Progress progress, Consumer<InputException> onError) {
        this.surely = name ->
                surely.test(name) && !HIDDEN.matcher(new File(name).getName()).find();
        this.progress = progress;
        this.onError = onError;
    }

    List<ReportFile> in(String source) {
        Path path = path(source);
        if (Files.isDirectory(path)) {
            return FileKind.DEVICE_REPORT
                    .search(
                            path,
                            file -> (surely.test(file.toString()) && Files.isRegularFile(file))
                                    || FileKind.DEVICE_REPORT.isFoundAs(file),
                            progress,
                            onError)
                    .stream()
                    .map(file -> ReportFile.of(file.toString(), file))
                    .toList();
        }
        return FileKind.isZip(path) ? inZip(path) : List.of(ReportFile.of(source, path));
    }

    private static Path path(String source) {
        try {
            return Path.of(source);
        } catch (InvalidPathException invalid) {
            throw new InputException("cannot read " + source + ": " + invalid.getReason(), invalid);
        }
    }

    private List<ReportFile> inZip(Path path) {
        Reads.note(path);
        try {
            // Names that are not marked as UTF-8 are in a code page that the zip does not state.
            ZipFile zip = new ZipFile(path.toFile(), StandardCharsets.ISO_8859_1);
            zips.add(zip);
            List<ReportFile> found = new ArrayList<>();
            for (ZipEntry entry :
                    zip.stream().sorted(Comparator.comparing(ZipEntry::getName)).toList()) {
                progress.reached(-1);
                String name = entry.getName();
                if (!HIDDEN.matcher(name).find()
                        && (surely.test(name) || FileKind.isReport(name, () -> zip.getInputStream(entry)))) {
                    found.add(ReportFile.of(path + "!/" + name, () -> zip.getInputStream(entry)));
                }
            }
            if (found.isEmpty()) {
                throw new InputException(path + ": no device reports in this zip");
            }
            return found;
        } catch (IOException failure) {
            throw FileErrors.cannot("read", path, failure);
        }
    }

    @Override
    public void close() {
        zips.forEach(IOUtils::closeQuietly);
    }
}
