package capscope.data.io;

import static java.util.Objects.requireNonNull;

import capscope.graph.text.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Tells, on a thread of its own, when files or what is in folders may have changed. The thread sleeps in between. */
public final class FileWatch implements AutoCloseable {
    /** Editors and builds write in several steps, and only the last one is of interest. */
    public static final int SETTLE_MILLIS = 80;

    /** A build that never pauses is still looked at, after this many of those waits. */
    private static final int MOST_WAITS = 25;

    private final List<Path> paths;
    private final Predicate<Path> matters;
    private final int settleMillis;
    private final WatchService service;

    /** Each step on the way to a path, since any may be removed, replaced or linked elsewhere. Folders are real. */
    private final Set<Path> steps = new HashSet<>();

    private final Set<WatchKey> keys = new HashSet<>();
    private final Set<Path> searched = new HashSet<>();
    private final Set<Path> found = new HashSet<>();

    /**
     * The paths need not exist. A change after this returns is not missed.
     *
     * @param matters which files in a folder, at any depth, are of interest
     */
    public FileWatch(
            List<Path> paths,
            Predicate<Path> matters,
            int settleMillis,
            Runnable changed,
            Consumer<InputException> failed) {
        this.settleMillis = settleMillis;
        this.paths = paths.stream().map(Path::toAbsolutePath).toList();
        this.matters = matters;
        try {
            service = FileSystems.getDefault().newWatchService();
        } catch (IOException failure) {
            throw FileErrors.cannot("watch", paths.get(0), failure);
        }
        register(failed);
        Thread thread = new Thread(() -> watch(changed, failed), "file watch");
        thread.setDaemon(true);
        thread.start();
    }

    private void watch(Runnable changed, Consumer<InputException> failed) {
        try {
            while (true) {
                if (concerns(service.take())) {
                    awaitQuiet();
                    register(failed);
                    changed.run();
                }
            }
        } catch (ClosedWatchServiceException | InterruptedException closed) {
            // Closing is how the watch ends.
        }
    }

    private void register(Consumer<InputException> failed) {
        // A folder that has moved would go on reporting under its old name.
        keys.forEach(WatchKey::cancel);
        List.of(keys, steps, searched, found).forEach(Set::clear);
        for (Path path : paths) {
            try {
                follow(path);
            } catch (IOException failure) {
                failed.accept(FileErrors.cannot("watch", path, failure));
            }
        }
    }

    private void follow(Path path) throws IOException {
        followWayTo(path);
        if (Files.isDirectory(path)) {
            search(path);
        }
    }

    /** Folders are watched, since an atomic save replaces the file. */
    private void followWayTo(Path path) throws IOException {
        Path parent = path.getParent();
        if (parent == null) {
            return;
        }
        followWayTo(parent);
        try {
            Path step = parent.toRealPath().resolve(path.getFileName());
            if (Files.isDirectory(parent) && steps.add(step)) {
                listen(requireNonNull(step.getParent()));
                if (Files.isSymbolicLink(step)) {
                    followWayTo(step.resolveSibling(Files.readSymbolicLink(step)));
                }
            }
        } catch (NoSuchFileException | AccessDeniedException notYet) {
            // The step before it reports its coming, and the reader reports what it cannot read.
        }
    }

    private void search(Path folder) throws IOException {
        try {
            Path real = folder.toRealPath();
            if (!searched.add(real)) {
                return;
            }
            listen(real);
            try (java.nio.file.DirectoryStream<Path> entries = Files.newDirectoryStream(real)) {
                for (Path entry : entries) {
                    boolean isFolder = Files.isDirectory(entry);
                    if (isFolder || matters.test(entry)) {
                        found.add(entry);
                        if (Files.isSymbolicLink(entry)) {
                            follow(entry);
                        } else if (isFolder) {
                            search(entry);
                        }
                    }
                }
            }
        } catch (NoSuchFileException | AccessDeniedException gone) {
            // As above.
        }
    }

    private void listen(Path folder) throws IOException {
        keys.add(folder.register(
                service,
                StandardWatchEventKinds.ENTRY_CREATE,
                StandardWatchEventKinds.ENTRY_MODIFY,
                StandardWatchEventKinds.ENTRY_DELETE));
    }

    private void awaitQuiet() throws InterruptedException {
        boolean again = true;
        for (int waits = 0; again && waits < MOST_WAITS; waits++) {
            Thread.sleep(settleMillis);
            again = false;
            // A key that is reset may come straight back, so each is taken once.
            List<WatchKey> signalled =
                    Stream.generate(service::poll).takeWhile(Objects::nonNull).toList();
            for (WatchKey key : signalled) {
                again |= concerns(key);
            }
        }
    }

    private boolean concerns(WatchKey key) {
        Path folder = (Path) key.watchable();
        // An event without a name says that events were lost.
        boolean concerns = key.pollEvents().stream()
                .anyMatch(event -> !(event.context() instanceof Path name)
                        || concerns(
                                folder,
                                folder.resolve(name),
                                event.kind().equals(StandardWatchEventKinds.ENTRY_MODIFY)));
        key.reset();
        return concerns;
    }

    private boolean concerns(Path folder, Path entry, boolean modified) {
        if (Files.isDirectory(entry)) {
            // Some systems report a folder as modified whenever an entry of it is.
            return !modified && (steps.contains(entry) || searched.contains(folder));
        }
        return steps.contains(entry) || found.contains(entry) || (searched.contains(folder) && matters.test(entry));
    }

    @Override
    public void close() {
        try {
            service.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
