package capscope.app.ui.shell;

import capscope.app.document.Exportable;
import capscope.app.document.Format;
import capscope.app.document.MarkdownTable;
import capscope.app.document.PictureStyle;
import capscope.app.document.Slides;
import capscope.app.document.Spreadsheet;
import capscope.app.document.Table;
import capscope.app.drawing.Palette;
import capscope.app.ui.controls.Choices;
import capscope.app.ui.controls.Menus;
import capscope.app.ui.state.AppState;
import capscope.graph.text.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.jspecify.annotations.Nullable;

/** Saves or copies what the current tab shows, or the calculator's result. */
final class Exports {
    private final AppState state;
    private final Supplier<@Nullable Exportable> page;
    final MenuButton button;
    private final ObjectProperty<Integer> scale = new SimpleObjectProperty<>(2);
    private final ObjectProperty<Palette> palette = new SimpleObjectProperty<>(Palette.LIGHT);

    Exports(AppState state, Pages pages, Supplier<@Nullable Exportable> calculator) {
        this.state = state;
        page = () -> pages.current().export();
        button = Menus.button("export", "Export", () -> {
            List<MenuItem> items = itemsFor(page.get(), pages.tab().title());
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

    void showMenu() {
        button.requestFocus();
        button.show();
    }

    void copyPage() {
        tableOf(page.get()).ifPresent(table -> Menus.copy(state, Spreadsheet.tabbed(table)));
    }

    private static Optional<Table> tableOf(@Nullable Exportable result) {
        return Optional.ofNullable(result).map(Exportable::asTable);
    }

    private List<MenuItem> itemsFor(@Nullable Exportable result, String what) {
        List<MenuItem> items = new ArrayList<>();
        if (result != null) {
            for (Format format : result.formats()) {
                if (format != Format.TABLE) {
                    items.add(Menus.item(what + " as " + format.label() + "…", () -> save(result, format)));
                }
            }
            tableOf(result).ifPresent(table -> {
                if (!result.isOneSlide()) {
                    items.add(Menus.item(what + " as slides…", () -> saveSlides(table)));
                }
                items.add(Menus.item("Copy for a spreadsheet", () -> Menus.copy(state, Spreadsheet.tabbed(table))));
                items.add(Menus.item("Copy as Markdown", () -> Menus.copy(state, MarkdownTable.text(table))));
            });
        }
        return items;
    }

    private @Nullable Path ask(Exportable result, Format format) {
        String stem = result.title()
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9_]+", "-")
                .replaceAll("^-|-$", "");
        return state.files.toSave(
                "Export as " + format.label(),
                (stem.isEmpty() ? "capscope" : stem.substring(0, Math.min(60, stem.length()))) + "."
                        + format.extension());
    }

    private void saveSlides(Table table) {
        Path file = ask(table, Format.PNG);
        PictureStyle style = new PictureStyle(palette.get(), scale.get());
        if (file != null) {
            state.tasks.write(
                    "the slides of " + file,
                    () -> Slides.save(table, style, file, page -> {
                        // The dialog has asked about another name.
                        if (Files.exists(page)) {
                            throw new InputException(page + " exists; choose another name for the slides");
                        }
                    }));
        }
    }

    private void save(Exportable result, Format format) {
        Path file = ask(result, format);
        if (file != null) {
            Format typed = Format.of(file);
            Format chosen = typed != null && result.formats().contains(typed) ? typed : format;
            PictureStyle style = new PictureStyle(palette.get(), scale.get());
            state.tasks.write(file.toString(), () -> result.save(chosen, style, file));
        }
    }
}
