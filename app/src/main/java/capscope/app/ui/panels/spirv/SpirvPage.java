package capscope.app.ui.panels.spirv;

import capscope.app.report.spirv.ItemTable;
import capscope.app.report.table.Tone;
import capscope.app.ui.parts.Choices;
import capscope.app.ui.parts.Layouts;
import capscope.app.ui.parts.Links;
import capscope.app.ui.parts.TablePage;
import capscope.app.ui.parts.TabularPage;
import capscope.app.ui.parts.WrappingRow;
import capscope.app.ui.state.AppState;
import capscope.graph.items.Environment;
import capscope.graph.items.ItemIndex;
import capscope.graph.search.SearchIndex;
import capscope.graph.spirv.Grammar;
import capscope.graph.spirv.Item;
import capscope.graph.text.InputException;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.DeviceSupport;
import capscope.graph.vulkan.Verdict;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** All SPIR-V items, and which of them a target environment allows. */
public final class SpirvPage implements TabularPage {
    private static final String ALL_KINDS = "All kinds";

    private final AppState state;
    private final TablePage page;
    private final ObjectProperty<String> kind = new SimpleObjectProperty<>(Item.CAPABILITY);
    private final ObjectProperty<Optional<DeviceSupport>> device = new SimpleObjectProperty<>(Optional.empty());
    private final TextField filter = Layouts.field("spirv-filter", "Filter");
    private final TextField typed = Layouts.field("spirv-environment", "Environment: 1.3 Shader SPV_KHR_ray_query");
    private final Label note = Layouts.label("", "muted", "small");

    public SpirvPage(AppState state) {
        this.state = state;
        page = new TablePage(state, "spirv");
        page.canvas().onPick((row, column) -> Links.selectItem(state, row.subject()));
        filter.setPrefWidth(130);
        HBox.setHgrow(typed, Priority.ALWAYS);
        typed.disableProperty().bind(device.map(Optional::isPresent));
        note.setId("spirv-note");
        note.setPadding(new Insets(2, 10, 4, 10));
        MenuButton devices = Choices.dropDown(
                "spirv-device",
                "",
                device,
                () -> Stream.concat(
                                Stream.of(Optional.<DeviceSupport>empty()),
                                state.devices.stream().map(Optional::of))
                        .toList(),
                chosen -> chosen.map(support -> support.device().name()).orElse("No device"));
        devices.setMaxWidth(180);
        page.setTop(new VBox(
                new WrappingRow(
                        "toolbar-row",
                        Choices.dropDown("spirv-kind", "", kind, this::kinds, name -> name),
                        filter,
                        typed,
                        devices),
                note));
        page.follow(
                this::update, state.registry, state.devices, kind, device, filter.textProperty(), typed.textProperty());
    }

    private List<String> kinds() {
        return Stream.concat(
                        Stream.of(ALL_KINDS),
                        state.spirv.now().grammar().itemKinds().stream().sorted())
                .toList();
    }

    private void update() {
        ItemIndex index = state.spirv.now();
        String query = filter.getText().strip();
        List<Item> items = (query.isEmpty()
                        ? index.grammar().items().stream()
                        : index.search(query).stream().map(SearchIndex.Hit::value))
                .filter(item -> kind.get().equals(ALL_KINDS) || item.kind().equals(kind.get()))
                .toList();
        Environment environment = null;
        try {
            environment = environment(index.grammar());
            note.setText(summary(items, environment));
        } catch (InputException bad) {
            note.setText(Tone.BAD.mark(String.valueOf(bad.getMessage())));
        }
        String title = "SPIR-V: " + kind.get() + (query.isEmpty() ? "" : " matching \"" + query + "\"");
        page.show(ItemTable.of(index.registry(), title, items, environment), "No item of this kind matches.");
    }

    private @Nullable Environment environment(Grammar grammar) {
        device.set(device.get().filter(state.devices::contains));
        return device.get()
                .map(support -> Environment.of(grammar, support))
                .orElseGet(() -> typed.getText().isBlank() ? null : Environment.parse(grammar, typed.getText()));
    }

    private static String summary(List<Item> items, @Nullable Environment environment) {
        String count = Prose.count(items.size(), "item");
        if (environment == null) {
            return count;
        }
        List<Verdict> verdicts =
                items.stream().map(item -> environment.allows(item).verdict()).toList();
        int unknown = Collections.frequency(verdicts, Verdict.UNKNOWN);
        return Collections.frequency(verdicts, Verdict.YES) + " of " + count + " available"
                + (unknown == 0 ? "" : ", " + unknown + " unknown") + " in " + environment.label();
    }

    @Override
    public TablePage node() {
        return page;
    }
}
