package capscope.app.ui.panels.definitions;

import static java.util.Objects.requireNonNull;

import capscope.app.ui.controls.Dialogs;
import capscope.app.ui.state.AppState;
import capscope.app.ui.state.Opened;
import capscope.app.ui.state.Tasks;
import capscope.data.capdef.Capdef;
import capscope.data.io.FileWatch;
import capscope.data.io.TextFiles;
import capscope.data.io.TextForm;
import capscope.data.workspace.Draft;
import capscope.graph.definitions.Catalogue;
import capscope.graph.text.InputException;
import capscope.graph.text.SourceText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import org.jspecify.annotations.Nullable;

/** The text of the opened definitions, kept in step with their file. It works without the editor. */
public final class EditedFile {
    private static final ButtonType SAVE = new ButtonType("Save", ButtonBar.ButtonData.YES);
    private static final ButtonType DISCARD = new ButtonType("Discard", ButtonBar.ButtonData.NO);
    private static final ButtonType RELOAD = new ButtonType("Reload", ButtonBar.ButtonData.OTHER);
    private static final ButtonType KEEP = new ButtonType("Keep my edits", ButtonBar.ButtonData.CANCEL_CLOSE);

    /** With plain line ends. */
    final StringProperty text = new SimpleStringProperty("");

    private final StringProperty savedText = new SimpleStringProperty("");
    final BooleanBinding edited = text.isNotEqualTo(savedText);

    /** Where Save writes, or null if it must ask. */
    final ObjectProperty<@Nullable Path> file = new SimpleObjectProperty<>();

    /** Counts the times that other definitions were opened. */
    final IntegerProperty openings = new SimpleIntegerProperty();

    private final AppState state;
    private final Tasks.Slot reading;

    /** As last read or written. It is ahead of {@code state.definitions.opened} while the file has errors. */
    private String onDisk = "";

    /** The fingerprint of the text that the edits began with, which a restored draft brings along. */
    private String base = "";

    private String reported = "";
    private @Nullable String declined;
    private @Nullable Opened published;
    private @Nullable FileWatch watch;
    private boolean asking;

    public EditedFile(AppState state) {
        this.state = state;
        reading = state.tasks.slot();
        state.definitions.mayLeaveEdits.set(this::mayLeave);
        state.definitions.opened.addListener((unused, before, now) -> {
            if (!now.equals(published)) {
                open(now);
            }
        });
        open(state.definitions.opened.get());
    }

    public void onEdit(Runnable action) {
        text.addListener((unused, before, now) -> action.run());
        savedText.addListener((unused, before, now) -> action.run());
    }

    /** Empty while nothing is unsaved. */
    public Optional<Draft> draft() {
        Opened opened = state.definitions.opened.get();
        return text.get().equals(savedText.get())
                ? Optional.empty()
                : Optional.of(new Draft(opened.source(), opened.catalogue().label(), base, text.get()));
    }

    /** Call it once the draft's source is open. */
    public void restore(Draft draft) {
        base = draft.base();
        text.set(draft.text());
        state.notices.status.set("Restored the unsaved edits"
                + (file.get() != null && isOutdated() ? "; the file has changed since" : ""));
    }

    private boolean isOutdated() {
        return !base.equals(Draft.fingerprint(savedText.get()));
    }

    private void open(Opened opened) {
        published = null;
        settleOn(opened.catalogue().source().text());
        openings.set(openings.get() + 1);
        follow(opened.file());
    }

    private void settleOn(String content) {
        reading.cancel();
        onDisk = content;
        declined = null;
        savedText.set(TextForm.withPlainLineEnds(content));
        base = Draft.fingerprint(savedText.get());
        text.set(savedText.get());
    }

    private void follow(@Nullable Path path) {
        file.set(path);
        if (watch != null) {
            watch.close();
            watch = null;
        }
        if (path != null && Files.isRegularFile(path)) {
            try {
                watch = new FileWatch(
                        List.of(path),
                        unused -> true,
                        FileWatch.SETTLE_MILLIS,
                        () -> Platform.runLater(this::checkDisk),
                        state.tasks::report);
                checkDisk();
            } catch (InputException failure) {
                state.notices.report(failure);
            }
        }
    }

    private void checkDisk() {
        Path path = file.get();
        if (path == null || asking) {
            return;
        }
        String known = onDisk;
        String label = labelOf(path);
        reading.runQuietly(
                () -> Optional.of(TextFiles.read(path, Capdef.LIMIT_MEGABYTES))
                        .filter(content -> !content.equals(known))
                        .map(content -> Parsed.of(label, new SourceText(path.toString(), content))),
                change -> change.ifPresent(parsed -> offer(path, parsed)));
    }

    private void offer(Path path, Parsed outside) {
        String content = outside.source().text();
        if (asking || content.equals(declined)) {
            return;
        }
        if (!edited.get()
                || TextForm.withPlainLineEnds(content).equals(text.get())
                || whileAsking(() -> Dialogs.ask(
                                "Changed on disk",
                                path + " was changed by another program. Reload it and lose your edits?",
                                RELOAD,
                                KEEP)
                        .equals(RELOAD))) {
            adopt(path, outside);
            state.notices.status.set("Reloaded " + path.getFileName());
        } else {
            declined = content;
        }
    }

    /** A file with errors is shown in the editor, while the views keep the last valid definitions. */
    private void adopt(Path path, Parsed parsed) {
        Catalogue catalogue = parsed.catalogue();
        if (catalogue != null) {
            Opened before = state.definitions.opened.get();
            published = new Opened(path.equals(before.file()) ? before.source() : path.toString(), catalogue, path);
            state.definitions.opened.set(published);
            if (state.notices.problem.get().equals(reported)) {
                state.notices.problem.set("");
            }
        } else {
            reported = requireNonNull(parsed.failure()).getMessage();
            state.notices.problem.set(reported);
        }
        settleOn(parsed.source().text());
    }

    /** False if the user cancelled or the write failed. */
    public boolean save() {
        Path own = file.get();
        return own == null ? saveAs() : saveTo(own);
    }

    boolean saveAs() {
        Path picked = state.files.toSave("Save the definitions", "slang-capabilities.capdef");
        return picked != null && saveTo(picked);
    }

    private boolean saveTo(Path path) {
        String content = TextForm.withLineEndsOf(onDisk, text.get());
        boolean copy = !path.equals(file.get());
        try {
            if (copy) {
                Saving.write(path, file.get(), content);
            } else if (!whileAsking(() -> Saving.replace(path, onDisk, isOutdated(), content))) {
                return false;
            }
        } catch (InputException failure) {
            state.notices.report(failure);
            return false;
        }
        adopt(path, Parsed.of(labelOf(path), new SourceText(path.toString(), content)));
        follow(path);
        state.notices.status.set("Saved " + path);
        return true;
    }

    private boolean mayLeave() {
        if (!edited.get()) {
            return true;
        }
        String question = "Save your edits to "
                + state.definitions.opened.get().catalogue().label() + "?";
        ButtonType answer = whileAsking(() -> Dialogs.ask("Unsaved edits", question, SAVE, DISCARD, ButtonType.CANCEL));
        if (answer.equals(DISCARD)) {
            settleOn(onDisk);
            return true;
        }
        return answer.equals(SAVE) && save();
    }

    /** One question at a time; a change on disk meanwhile is looked at afterwards. */
    private <T> T whileAsking(Supplier<T> question) {
        asking = true;
        try {
            return question.get();
        } finally {
            asking = false;
            Platform.runLater(this::checkDisk);
        }
    }

    private String labelOf(Path path) {
        Opened opened = state.definitions.opened.get();
        return path.equals(opened.file()) ? opened.catalogue().label() : String.valueOf(path.getFileName());
    }
}
