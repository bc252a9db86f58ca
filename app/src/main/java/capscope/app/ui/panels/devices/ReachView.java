package capscope.app.ui.panels.devices;

import capscope.app.answers.reach.ReachAnswer;
import capscope.app.answers.reach.ReachChart;
import capscope.app.drawing.Box;
import capscope.app.ui.controls.CanvasSurface;
import capscope.app.ui.controls.Choices;
import capscope.app.ui.controls.Fonts;
import capscope.app.ui.controls.Layouts;
import capscope.app.ui.controls.Menus;
import capscope.app.ui.controls.Page;
import capscope.app.ui.controls.Refresh;
import capscope.app.ui.controls.TableGrid;
import capscope.app.ui.controls.WrappingRow;
import capscope.app.ui.state.AppState;
import capscope.app.ui.state.FollowedFiles;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.reach.Platform;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Insets;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The chart by platform and vendor, and under it the blockers or the user's own devices. */
final class ReachView extends BorderPane implements Page {
    private static final double MARGIN = 12;

    private final AppState state;
    private final ReachModel model;
    private final Label title = Layouts.label("", "large", "strong");
    private final Label summary = Layouts.label("", "muted", "small");
    private final Label notes = Layouts.label("", "small");
    private final Canvas canvas = new Canvas();
    private final TableGrid grid;
    private final BooleanProperty showsDevices = new SimpleBooleanProperty();
    private final BooleanProperty hasDevices = new SimpleBooleanProperty();
    private final Node lists =
            Choices.segments(showsDevices, List.of(false, true), devices -> devices ? "By device" : "Blockers");

    ReachView(AppState state, Node mode) {
        this.state = state;
        model = new ReachModel(state.definitions, state.sets, state.navigation, state.vulkan, state.shaders);
        grid = new TableGrid(state, "blockers");
        // Selecting a blocker would change the question.
        grid.onPick((row, column) -> {});
        title.setId("reach-title");
        summary.setId("reach-summary");
        notes.setId("reach-notes");
        notes.setWrapText(true);
        notes.setMinHeight(USE_PREF_SIZE);
        canvas.setId("reach-chart");
        canvas.setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        Layouts.showWhile(notes.textProperty().isNotEmpty(), notes);
        Layouts.showWhile(hasDevices, lists);
        Pane holder = new Pane(canvas);
        holder.setMinWidth(0);
        holder.minHeightProperty().bind(canvas.heightProperty());
        VBox head = new VBox(4, title, summary, notes, holder, lists);
        head.setPadding(new Insets(0, MARGIN, 0, MARGIN));
        grid.setMinHeight(150);
        grid.setPrefHeight(150);
        VBox.setVgrow(grid, Priority.ALWAYS);
        ScrollPane scroller = Layouts.scrolling(new VBox(head, grid));
        scroller.setFitToHeight(true);
        setTop(toolbar(mode));
        setCenter(scroller);
        setMinSize(0, 0);
        Refresh.of(this, this::update, model.result, showsDevices, state.palette, widthProperty());
    }

    private Node toolbar(Node mode) {
        TextField items = Layouts.field("reach-items", "and also, such as Int64, doubles");
        items.textProperty().bindBidirectional(model.typed);
        items.setPrefWidth(220);
        HBox.setHgrow(items, Priority.ALWAYS);
        Node filters = new WrappingRow(
                "toolbar-row",
                reports(),
                filter("reach-platform", "All platforms", model.platform, model::platforms, Platform::label),
                filter("reach-vendor", "All vendors", model.vendor, model::vendors, name -> name),
                filter(
                        "reach-vulkan",
                        "Any Vulkan",
                        model.version,
                        () -> List.copyOf(state.vulkan
                                .registry
                                .get()
                                .get()
                                .vulkan()
                                .mandatory()
                                .keySet()),
                        version -> "Vulkan " + version + " or later"));
        filters.getStyleClass().add("second");
        return new VBox(
                Layouts.row(
                        "toolbar-row",
                        mode,
                        Choices.dropDown(
                                "reach-subject",
                                "",
                                model.subject,
                                () -> List.of(ReachModel.Subject.values()),
                                subject -> subject.title),
                        items),
                filters);
    }

    private static <T> Node filter(
            String id,
            String none,
            ObjectProperty<Optional<T>> chosen,
            Supplier<List<T>> values,
            Function<T, String> label) {
        return Choices.dropDown(
                id,
                "",
                chosen,
                () -> Stream.concat(
                                Stream.of(Optional.<T>empty()),
                                values.get().stream().map(Optional::of))
                        .toList(),
                value -> value.map(label).orElse(none));
    }

    private Node reports() {
        FollowedFiles sources = state.vulkan.fleetSources;
        MenuButton button = Menus.button("reach-reports", "", () -> {
            List<MenuItem> items = new ArrayList<>(List.of(
                    Menus.item(
                            "Count a folder of reports…",
                            () -> sources.addPaths(state.files.folder("Count a folder of device reports"))),
                    Menus.item(
                            "Count a zip or files…",
                            () -> sources.addPaths(state.files.toOpen("Count device reports")))));
            if (!sources.entries.isEmpty()) {
                items.addAll(List.of(
                        Menus.item("Read again", () -> sources.add(List.copyOf(sources.entries))),
                        new SeparatorMenuItem()));
                sources.entries.forEach(source -> items.add(
                        Menus.item("Remove " + new File(source).getName(), () -> sources.entries.remove(source))));
                items.add(Menus.item("Use the built-in figures", sources.entries::clear));
            }
            return items;
        });
        button.textProperty()
                .bind(state.vulkan.fleet.map(fleet ->
                        fleet.filter(each -> each.census().isOwn()).isPresent() ? "Your reports" : "Built-in figures"));
        return button;
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public @Nullable ReachAnswer export() {
        return model.result.get().answer();
    }

    private void update() {
        ReachAnswer answer = export();
        String words = model.result.get().words();
        title.setText(answer == null ? "" : Prose.oneLine(answer.title()));
        summary.setText(
                answer == null
                        ? ""
                        : answer.caption().subtitle() + " · " + answer.caption().source());
        notes.setText(Prose.oneLine(words));
        hasDevices.set(answer != null && answer.reach().fleet().census().isOwn());
        grid.setVisible(answer != null);
        canvas.setVisible(answer != null);
        if (answer != null) {
            paint(new ReachChart(answer.reach(), Fonts.RULER, Math.max(200, getWidth() - 2 * MARGIN - 8)));
            grid.show(
                    hasDevices.get() && showsDevices.get() ? answer.devices() : answer.blockers(),
                    "Every model has all of it.");
        }
    }

    private void paint(ReachChart chart) {
        double top = 8;
        canvas.setWidth(chart.width());
        canvas.setHeight(chart.height() + top);
        canvas.setAccessibleText(chart.inWords());
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        CanvasSurface surface = new CanvasSurface(graphics);
        surface.translate(0, top);
        chart.paint(surface, state.palette.get(), new Box(0, 0, chart.width(), chart.height()));
        surface.translate(0, -top);
    }
}
