package capscope.app.ui.panels.shaders;

import capscope.app.answers.scan.ScanAnswer;
import capscope.app.answers.scan.ScanTable;
import capscope.app.document.Exportable;
import capscope.app.document.Row;
import capscope.app.document.Table;
import capscope.app.ui.controls.DocumentView;
import capscope.app.ui.controls.Hints;
import capscope.app.ui.controls.Layouts;
import capscope.app.ui.controls.Menus;
import capscope.app.ui.controls.Refresh;
import capscope.app.ui.controls.TablePage;
import capscope.app.ui.controls.WrappingRow;
import capscope.app.ui.state.AppState;
import capscope.app.ui.state.FollowedFiles;
import capscope.app.ui.state.Navigation;
import capscope.app.ui.state.View;
import capscope.data.scan.SlangcRuns;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.property.StringProperty;
import javafx.collections.ObservableList;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Source against targets. Its details take the inspector's place. */
final class SourcePage extends TablePage {
    private final AppState state;
    private final SourceModel model;
    private final VBox details = new VBox();
    private final ScrollPane scroller = Layouts.scrolling(details);

    SourcePage(AppState state, Node mode) {
        super(state, "entries");
        this.state = state;
        model = new SourceModel(state.definitions, state.shaders, state.vulkan);
        grid.onPick((row, column) -> {
            model.pickedRow.set(row.subject());
            model.pickedColumn.set(column);
            scroller.setVvalue(0);
        });
        DocumentView view = new DocumentView(state, () -> {
            state.navigation.showMap.set(false);
            state.navigation.view.set(View.GRAPH);
        });
        VBox summary = new VBox(2);
        summary.setId("project-summary");
        summary.setPadding(new Insets(0, 12, 4, 12));
        Refresh.of(
                summary,
                () -> summary.getChildren()
                        .setAll(model.summary(() -> state.navigation.showReach(Navigation.SOURCE)).stream()
                                .map(line -> view.line(line, "small"))
                                .toList()),
                model.result,
                state.vulkan.fleet);
        follow(
                new VBox(
                        new WrappingRow(
                                "toolbar-row",
                                mode,
                                sources(),
                                field("scan-floor", "Floor: sm_6_0, wgsl", state.shaders.floor),
                                field("scan-defines", "Macros: A, B=2", state.shaders.defines),
                                slangc(),
                                Layouts.checkBox("Problems only", model.problemsOnly),
                                Layouts.spring(),
                                filter),
                        summary),
                model::table,
                this::whenEmpty,
                model.result,
                model.problemsOnly);
        details.setId("entry-details");
        details.getStyleClass().add("inspector-content");
        Refresh.of(
                details,
                () -> details.getChildren().setAll(view.of(List.of(model.details()))),
                model.result,
                model.pickedRow,
                model.pickedColumn,
                state.vulkan.devices);
    }

    private String whenEmpty() {
        String problem = model.result.get().problem();
        return !problem.isEmpty()
                ? problem
                : state.functions.shaders.entries.isEmpty()
                        ? "Drop a folder of Slang, HLSL or GLSL here, to see what it uses and where it will not port."
                        : state.shaders.entries.get().isEmpty()
                                ? "No entry point has been found."
                                : "No entry point matches.";
    }

    /** Half a macro or half a profile is no question, so the text counts on Enter or on leaving. */
    private static TextField field(String id, String prompt, StringProperty value) {
        TextField field = Layouts.field(id, prompt);
        field.setPrefWidth(146);
        value.subscribe(field::setText);
        field.setOnAction(event -> value.set(field.getText()));
        field.focusedProperty().addListener((unused, before, now) -> value.set(field.getText()));
        return field;
    }

    private Node sources() {
        FollowedFiles paths = state.functions.shaders;
        ObservableList<String> folders = state.shaders.includeFolders;
        return Menus.button("source-files", "Files", () -> {
            List<MenuItem> items = new ArrayList<>(List.of(
                    Menus.item("Add a folder…", () -> paths.addPaths(state.files.folder("Scan a folder of shaders"))),
                    Menus.item("Add files…", () -> paths.addPaths(state.files.toOpen("Scan shaders"))),
                    Menus.item(
                            "Add an include folder…",
                            () -> state.files
                                    .folder("Search a folder for includes")
                                    .forEach(folder ->
                                            folders.add(folder.toAbsolutePath().toString())))));
            for (ObservableList<String> list : List.of(paths.entries, folders)) {
                items.addAll(list.isEmpty() ? List.of() : List.of(new SeparatorMenuItem()));
                list.forEach(path -> items.add(Menus.item(
                        "Remove " + (list.equals(folders) ? "the include folder " : "") + new File(path).getName(),
                        () -> list.remove(path))));
            }
            return items;
        });
    }

    private Node slangc() {
        Path installed = SlangcRuns.installed();
        Button button = Layouts.button(
                installed == null ? "Compile…" : "Compile",
                () -> (installed == null ? state.files.toOpen("Choose slangc") : List.of(installed))
                        .stream()
                                .limit(1)
                                .forEach(slangc -> state.shaders.compile(
                                        slangc, model.answer().targets())));
        button.setId("compile");
        Hints.install(
                button,
                () -> "Compile each entry point for each target with "
                        + (installed == null ? "a slangc of your choice" : installed));
        button.disableProperty().bind(model.result.map(result -> result.answer() == null));
        return button;
    }

    @Override
    public @Nullable Exportable export() {
        Table shown = table();
        ScanAnswer all = model.answer();
        Set<String> kept = shown.rows().stream().map(Row::subject).collect(Collectors.toSet());
        return all.entries().isEmpty()
                ? null
                : new ScanAnswer(
                        all.entries().stream()
                                .filter(each -> kept.contains(ScanTable.subject(each.entry())))
                                .toList(),
                        all.targets(),
                        all.floor(),
                        all.modules());
    }

    @Override
    public Node details() {
        return scroller;
    }
}
