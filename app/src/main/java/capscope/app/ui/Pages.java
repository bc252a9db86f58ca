package capscope.app.ui;

import capscope.app.ui.parts.Choices;
import capscope.app.ui.parts.Layouts;
import capscope.app.ui.parts.Page;
import capscope.app.ui.parts.WrappingRow;
import capscope.app.ui.state.AppState;
import capscope.app.ui.state.View;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;

/** The tabs. A page is built when it is first shown, and only the one that is shown is in the scene. */
final class Pages extends BorderPane {
    private final AppState state;
    private final Function<View, Page> build;
    private final Map<View, Page> built = new EnumMap<>(View.class);

    Pages(AppState state, Function<View, Page> build) {
        this.state = state;
        this.build = build;
        HBox tabs = new WrappingRow("tabs");
        List<ToggleButton> buttons = Choices.buttons(state.view, List.of(View.values()), View::title);
        for (View view : View.values()) {
            buttons.get(view.ordinal()).setId("tab-" + view.name().toLowerCase(Locale.ROOT));
        }
        Button back = Layouts.flatButton("←", "Back", state.navigation::back);
        Button forward = Layouts.flatButton("→", "Forward", state.navigation::forward);
        back.disableProperty().bind(state.navigation.atFirst());
        forward.disableProperty().bind(state.navigation.atLast());
        tabs.getChildren().addAll(buttons);
        HBox history = new HBox(back, forward);
        history.setAlignment(Pos.CENTER);
        tabs.getChildren().addAll(Layouts.spring(), history);
        setTop(tabs);
        setMinSize(420, 160);
        setCenter(current().node());
        state.view.addListener((unused, before, now) -> setCenter(current().node()));
    }

    Page current() {
        return built.computeIfAbsent(state.view.get(), build);
    }
}
