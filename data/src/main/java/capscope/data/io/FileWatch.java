package capscope.data.io;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.HashSet;
import java.util.Set;

/** Tells, on a thread of its own, when a file may have changed. The thread sleeps in between. */
public final class FileWatch implements AutoCloseable {
    /** Editors write in several steps, and only the last one is of interest. */
    private static final int SETTLE_MILLIS = 80;

    private final WatchService service;
    private final Set<Path> paths = new HashSet<>();

    public FileWatch(Path file, Runnable changed) {
        try {
            // Folders are watched, since an atomic save replaces the file. A link and its target may each be replaced.
            Path real = file.toRealPath();
            paths.add(real);
            paths.add(requireNonNull(file.toAbsolutePath().getParent())
                    .toRealPath()
                    .resolve(file.getFileName()));
            service = real.getFileSystem().newWatchService();
            try {
                for (Path path : paths) {
                    requireNonNull(path.getParent())
                            .register(
                                    service,
                                    StandardWatchEventKinds.ENTRY_CREATE,
                                    StandardWatchEventKinds.ENTRY_MODIFY,
                                    StandardWatchEventKinds.ENTRY_DELETE);
                }
            } catch (IOException failure) {
                service.close();
                throw failure;
            }
        } catch (IOException failure) {
            throw FileErrors.cannot("watch", file, failure);
        }
        Thread thread = new Thread(() -> watch(changed), "file watch");
        thread.setDaemon(true);
        thread.start();
    }

    private void watch(Runnable changed) {
        try {
            while (true) {
                if (concernsFile(service.take())) {
                    awaitQuiet();
                    changed.run();
                }
            }
        } catch (ClosedWatchServiceException | InterruptedException closed) {
            // Closing is how the watch ends.
        }
    }

    private void awaitQuiet() throws InterruptedException {
        boolean again = true;
        while (again) {
            Thread.sleep(SETTLE_MILLIS);
            again = false;
            for (int folder = 0; folder < paths.size(); folder++) {
                WatchKey key = service.poll();
                again |= key != null && concernsFile(key);
            }
        }
    }

    private boolean concernsFile(WatchKey key) {
        // An event without a name says that events were lost.
        boolean concerns = key.pollEvents().stream()
                .anyMatch(event -> !(event.context() instanceof Path name)
                        || paths.contains(((Path) key.watchable()).resolve(name)));
        key.reset();
        return concerns;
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
