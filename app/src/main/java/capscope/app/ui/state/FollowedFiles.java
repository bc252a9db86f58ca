package capscope.app.ui.state;

import capscope.data.io.FileWatch;
import capscope.data.io.Progress;
import capscope.data.open.FileKind;
import capscope.graph.text.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** A list of files and folders, read off the UI thread and again whenever they change. It shows what is wrong with them. */
public final class FollowedFiles {
    private static final int ERRORS_SHOWN = 200;
    private static final String MORE = "and more";

    /** Absolute paths, and names that are no paths, such as a baseline's. */
    public final ObservableList<String> entries = FXCollections.observableArrayList();

    private final Tasks tasks;
    private final String activity;
    private final Predicate<Path> matters;
    private final int settleMillis;
    private final Runnable readAgain;
    private final Tasks.Slot reading;
    private final Object turn = new Object();
    private volatile List<Path> wanted = List.of();
    private List<Path> watched = List.of();
    private @Nullable FileWatch watch;
    private final Set<String> reported = new HashSet<>();

    /** {@code readAgain} should call {@link #read}. */
    FollowedFiles(Tasks tasks, String activity, FileKind kind, Runnable readAgain) {
        this(tasks, activity, kind::isFoundAs, FileWatch.SETTLE_MILLIS, readAgain);
    }

    FollowedFiles(Tasks tasks, String activity, Predicate<Path> matters, int settleMillis, Runnable readAgain) {
        this.tasks = tasks;
        this.activity = activity;
        this.matters = matters;
        this.settleMillis = settleMillis;
        this.readAgain = readAgain;
        reading = tasks.slot();
        entries.addListener((Observable unused) -> readAgain.run());
    }

    public void addPaths(List<Path> paths) {
        add(paths.stream()
                .map(path -> path.toAbsolutePath().normalize().toString())
                .toList());
    }

    /** Adding an entry again reads it again, and shows its errors again. */
    public void add(List<String> more) {
        if (!more.isEmpty()) {
            reported.removeIf(error -> more.stream().anyMatch(error::contains));
            entries.setAll(
                    Stream.concat(entries.stream(), more.stream()).distinct().toList());
        }
    }

    <T> void read(BiFunction<Progress, Consumer<InputException>, T> reader, Consumer<T> done) {
        wanted = entries.stream().map(Path::of).filter(Path::isAbsolute).toList();
        List<String> errors = Collections.synchronizedList(new ArrayList<>());
        reading.run(
                activity,
                progress -> {
                    follow();
                    return reader.apply(progress, bad -> errors.add(bad.getMessage()));
                },
                result -> {
                    done.accept(result);
                    report(errors);
                });
    }

    /** It comes before the reading, so that no change falls in between. */
    private void follow() {
        synchronized (turn) {
            List<Path> paths = wanted;
            if (paths.equals(watched)) {
                return;
            }
            if (watch != null) {
                watch.close();
            }
            watched = paths;
            watch = null;
            try {
                watch = paths.isEmpty()
                        ? null
                        : new FileWatch(paths, matters, settleMillis, () -> tasks.ui.execute(readAgain), tasks::report);
            } catch (InputException failure) {
                tasks.report(failure);
            }
        }
    }

    /** Each error once, though its file is read many times, and only for as long as it holds. */
    private void report(List<String> errors) {
        Set<String> current =
                errors.stream().flatMap(String::lines).collect(Collectors.toCollection(LinkedHashSet::new));
        List<String> lines = new ArrayList<>(tasks.notices.problem.get().lines().toList());
        lines.removeIf(line -> line.equals(MORE) || (reported.contains(line) && !current.contains(line)));
        Set<String> shown = Set.copyOf(lines);
        current.stream()
                .filter(line -> !reported.contains(line) && !shown.contains(line))
                .forEach(lines::add);
        if (!current.equals(reported)) {
            tasks.notices.problem.set(lines.stream().limit(ERRORS_SHOWN).collect(Collectors.joining("\n"))
                    + (lines.size() > ERRORS_SHOWN ? "\n" + MORE : ""));
        }
        reported.clear();
        reported.addAll(current);
    }
}
