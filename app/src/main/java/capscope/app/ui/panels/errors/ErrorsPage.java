package capscope.app.ui.panels.errors;

import capscope.app.answers.explain.ExplainAnswer;
import capscope.app.document.Block;
import capscope.app.document.Exportable;
import capscope.app.document.Line;
import capscope.app.ui.controls.DocumentView;
import capscope.app.ui.controls.Layouts;
import capscope.app.ui.controls.Page;
import capscope.app.ui.controls.Refresh;
import capscope.app.ui.controls.WrappingRow;
import capscope.app.ui.state.AppState;
import capscope.graph.explain.Explanation;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.Clipboard;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The cause and the fix of each capability problem in a log. */
public final class ErrorsPage implements Page {
    private final AppState state;
    private final BorderPane root = new BorderPane();
    private final VBox list = new VBox();
    private final Button otherVersion;

    public ErrorsPage(AppState state, Runnable chooseRelease) {
        this.state = state;
        otherVersion = Layouts.button("Get another Slang version…", chooseRelease);
        list.setId("explanations");
        list.getStyleClass().add("inspector-content");
        root.setTop(new WrappingRow(
                "toolbar-row",
                Layouts.button(
                        "Paste a log",
                        () -> state.logs.explain(Objects.requireNonNullElse(
                                Clipboard.getSystemClipboard().getString(), ""))),
                Layouts.button(
                        "Open a log…",
                        () -> state.files.toOpen("Open a build log").stream()
                                .findFirst()
                                .ifPresent(state.logs::explain)),
                otherVersion));
        root.setCenter(Layouts.scrolling(list));
        Refresh.of(
                root, this::update, state.logs.messages, state.logs.name, state.sets.calculator, state.vulkan.registry);
    }

    private ExplainAnswer answer() {
        return ExplainAnswer.of(state.sets.calculator.get(), state.vulkan.registry.get(), state.logs.messages.get());
    }

    private void update() {
        ExplainAnswer answer = answer();
        String name = state.logs.name.get();
        List<Block> blocks = new ArrayList<>(List.of(
                Line.of(
                        name.isEmpty()
                                ? "Paste a message from slangc, DXC, glslang, spirv-val, the Vulkan validation layer, Direct3D 12, Metal or MoltenVK, here or in the search field, or drop a build log on the window."
                                : answer.problems().isEmpty()
                                        ? "CapScope recognises no capability problem in " + name + "."
                                        : "In " + name),
                Line.muted(answer.passedOver())));
        blocks.addAll(answer.document().body().get());
        list.getChildren().setAll(new DocumentView(state).of(blocks));
        otherVersion.setVisible(answer.problems().stream().anyMatch(Explanation::otherVersion));
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public @Nullable Exportable export() {
        return state.logs.messages.get().isEmpty() ? null : answer().document();
    }
}
