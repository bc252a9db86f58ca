package capscope.tests.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.app.ui.controls.NameFlow;
import capscope.app.ui.controls.TableGrid;
import capscope.app.ui.panels.graph.GraphProbe;
import capscope.app.ui.shell.Shell;
import capscope.app.ui.state.AppState;
import capscope.app.ui.state.FilePicker;
import capscope.app.ui.state.Tasks;
import capscope.data.capdef.Capdef;
import capscope.graph.definitions.Catalogue;
import java.nio.file.Path;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.TableCell;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** A fresh window for each test, driven by real input events. Only the platform's file dialogs are replaced. */
abstract class Journey extends FxRobot {
    @TempDir
    Path folder;

    AppState state;

    Shell shell;
    private final Deque<Path> picks = new ConcurrentLinkedDeque<>();

    @BeforeEach
    void openWindow() throws Exception {
        FxToolkit.registerPrimaryStage();
        FxToolkit.registerStage(Stage::new);
        FxToolkit.setupStage(stage -> {
            FilePicker files = new FilePicker() {
                @Override
                public List<Path> toOpen(String title) {
                    return List.of(picks.remove());
                }

                @Override
                public List<Path> folder(String title) {
                    return List.of(picks.remove());
                }

                @Override
                public Path toSave(String title, String suggestedName) {
                    return picks.remove();
                }
            };
            state = new AppState(first(), files, Tasks.THREADS, Platform::runLater);
            prepare(state);
            shell = new Shell(state);
            shell.show(stage);
            // The window would load them a moment later, and a column would appear in mid-test.
            state.vulkan.load();
        });
        await(() -> state.vulkan.loaded.get());
        settle();
    }

    /** Most journeys are about Slang's own names. */
    void prepare(AppState fresh) {
        fresh.navigation.select("ser");
        fresh.sets.line.set("rayquery + atomic64 + compute");
    }

    void showSlangsMatrix() {
        clickOn("#tab-matrix").clickOn("#matrix-rows");
        clickOn(lookup("Slang's names")
                .match(node -> node.getScene().getWindow() instanceof PopupWindow)
                .<Node>query());
        settle();
    }

    Catalogue first() {
        return Capdef.builtIn();
    }

    @AfterEach
    void closeWindow() throws Throwable {
        FxToolkit.cleanupStages();
        WaitForAsyncUtils.checkException();
    }

    /** What the next file dialog will answer. */
    Path willPick(Path file) {
        picks.add(file);
        return file;
    }

    void open(Path file) {
        willPick(file);
        push(KeyCode.CONTROL, KeyCode.O);
        settle();
    }

    void enter(String field, String text) {
        clickOn(field).push(KeyCode.CONTROL, KeyCode.A).write(text, 1);
        settle();
    }

    void pick(String name) {
        enter("#search", name);
        type(KeyCode.ENTER);
        settle();
    }

    /** Types at the end of the definitions. */
    void append(String text) {
        clickOn("#tab-definitions");
        settle();
        clickOn("#editor").push(KeyCode.CONTROL, KeyCode.END).write(text, 1);
        settle();
    }

    /** Presses a button that opens a dialog, or one in a dialog. */
    void answer(String button) throws TimeoutException {
        // The status bar has a hidden Cancel button of its own.
        await(() -> lookup(button).match(Journey::isShownButton).tryQuery().isPresent());
        Platform.runLater(lookup(button).match(Journey::isShownButton).queryButton()::fire);
        settle();
    }

    private static boolean isShownButton(Node node) {
        return node instanceof Button && node.isVisible();
    }

    void await(Callable<Boolean> condition) throws TimeoutException {
        WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> onUi(condition));
    }

    /** Waits for background work, and then for two frames. */
    void settle() {
        try {
            WaitForAsyncUtils.waitFor(
                    30,
                    TimeUnit.SECONDS,
                    () -> onUi(() -> state.tasks.activity.get().isEmpty()));
            CountDownLatch frames = new CountDownLatch(3);
            interact(() -> new AnimationTimer() {
                @Override
                public void handle(long now) {
                    frames.countDown();
                    if (frames.getCount() == 0) {
                        stop();
                    }
                }
            }.start());
            assertThat(frames.await(30, TimeUnit.SECONDS)).isTrue();
        } catch (TimeoutException | InterruptedException failure) {
            throw new AssertionError(failure);
        }
    }

    static <T> T onUi(Callable<T> read) {
        return WaitForAsyncUtils.waitForAsyncFx(30_000, read);
    }

    /** All the text that a part of the window shows. */
    String text(String query) {
        settle();
        Node node = lookup(query).query();
        return onUi(() -> texts(node).collect(Collectors.joining(" ")));
    }

    private static Stream<String> texts(Node node) {
        return node instanceof Text text
                ? Stream.of(
                        node.getParent() instanceof NameFlow ? text.getText().replace("\n", "") : text.getText())
                : node instanceof Parent parent
                        ? parent.getChildrenUnmodifiable().stream().flatMap(Journey::texts)
                        : Stream.empty();
    }

    /** Each row of a table as the text of its cells. */
    List<String> rows(String query) {
        settle();
        TableGrid grid = lookup(query).queryAs(TableGrid.class);
        return onUi(grid::table).rows().stream()
                .map(row -> row.cells().stream()
                        .map(cell -> String.join(", ", cell.lines()))
                        .collect(Collectors.joining(" | ")))
                .toList();
    }

    GraphProbe graph() {
        settle();
        return new GraphProbe(lookup("#graph").query());
    }

    /** A cell of a table, which must be in view. */
    Node cell(String table, int row, int column) {
        settle();
        TableGrid grid = lookup(table).queryAs(TableGrid.class);
        return onUi(() -> grid.lookupAll(".grid-cell").stream()
                .filter(node -> node instanceof TableCell<?, ?> cell
                        && cell.getParent().isVisible()
                        && cell.getIndex() == row
                        && cell.getTableColumn().equals(grid.getVisibleLeafColumn(column)))
                .findFirst()
                .orElseThrow());
    }
}
