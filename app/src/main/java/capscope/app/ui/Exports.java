package capscope.app.ui;

import capscope.app.drawing.Palette;
import capscope.app.report.Exportable;
import capscope.app.report.Format;
import capscope.app.report.Look;
import capscope.app.report.table.MarkdownTable;
import capscope.app.report.table.Spreadsheet;
import capscope.app.report.table.Table;
import capscope.app.ui.parts.Choices;
import capscope.app.ui.parts.Menus;
import capscope.app.ui.state.Services;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Saves or copies what the current tab shows, or the calculator's result. */
final class Exports {
    private final Services services;
    private final Supplier<@Nullable Exportable> page;
    private final MenuButton button = new MenuButton("Export");
    private final ObjectProperty<Integer> scale = new SimpleObjectProperty<>(2);
    private final ObjectProperty<Palette> palette = new SimpleObjectProperty<>(Palette.LIGHT);

    Exports(Services services, Supplier<@Nullable Exportable> page, Supplier<@Nullable Exportable> calculator) {
        this.services = services;
        this.page = page;
        button.setId("export");
        button.setMinWidth(Region.USE_PREF_SIZE);
        Menus.fillOnShowing(button, () -> {
            List<MenuItem> items =
                    itemsFor(page.get(), services.state().view.get().title());
            List<MenuItem> result = itemsFor(calculator.get(), "Result");
            Menu resultMenu = new Menu("Calculator result", null, result.toArray(new MenuItem[0]));
            resultMenu.setDisable(result.isEmpty());
            items.addAll(List.of(
                    resultMenu,
                    new SeparatorMenuItem(),
                    Choices.menu("Picture scale", scale, List.of(1, 2, 3, 4), factor -> factor + "×"),
                    Choices.menu(
                            "Picture theme",
                            palette,
                            List.of(Palette.values()),
                            each -> each == Palette.DARK ? "Dark" : "Light")));
            return items;
        });
    }

    Node button() {
        return button;
    }

    void showMenu() {
        button.requestFocus();
        button.show();
    }

    void copyPage() {
        if (page.get() instanceof Table table) {
            Menus.copy(services.state(), Spreadsheet.tabbed(table));
        }
    }

    private List<MenuItem> itemsFor(@Nullable Exportable result, String what) {
        List<MenuItem> items = new ArrayList<>();
        if (result != null) {
            for (Format format : result.formats()) {
                if (format != Format.TABLE) {
                    items.add(Menus.item(what + " as " + format.label() + "…", () -> save(result, format)));
                }
            }
            if (result instanceof Table table) {
                items.add(Menus.item(
                        "Copy for a spreadsheet", () -> Menus.copy(services.state(), Spreadsheet.tabbed(table))));
                items.add(
                        Menus.item("Copy as Markdown", () -> Menus.copy(services.state(), MarkdownTable.text(table))));
            }
        }
        return items;
    }

    private void save(Exportable result, Format format) {
        String stem = result.title()
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9_]+", "-")
                .replaceAll("^-|-$", "");
        Path file = services.files()
                .toSave(
                        "Export as " + format.label(),
                        (stem.isEmpty() ? "capscope" : stem.substring(0, Math.min(60, stem.length()))) + "."
                                + format.extension());
        if (file != null) {
            Format typed = Format.of(file);
            Format chosen = typed != null && result.formats().contains(typed) ? typed : format;
            Look look = new Look(palette.get(), scale.get());
            services.tasks()
                    .slot()
                    .finish(
                            "Writing " + file,
                            () -> result.save(chosen, look, file),
                            () -> services.state().status.set("Saved " + file));
        }
    }
}
