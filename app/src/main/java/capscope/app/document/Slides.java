package capscope.app.document;

import capscope.app.drawing.BitmapSurface;
import capscope.app.drawing.Picture;
import capscope.app.drawing.PngWriter;
import capscope.app.drawing.Ruler;
import capscope.app.drawing.Sheet;
import capscope.app.drawing.SvgWriter;
import capscope.data.io.AtomicFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Cuts a long table into 16:9 pictures, each with the title, the headings and the legend. */
public final class Slides {
    private static final double LEAST_WIDTH = 1040;

    private Slides() {}

    /** At the usual scale of 2, a slide is 1920 × 1080 pixels. */
    private static double scale(Picture slide, PictureStyle style) {
        return style.scale() * 960 / slide.width();
    }

    /** As PNG or SVG. */
    public static void writeOne(
            Function<Ruler, Picture> drawing, String title, Format format, PictureStyle style, OutputStream out)
            throws IOException {
        Ruler ruler = BitmapSurface.ruler();
        Picture slide = drawing.apply(ruler);
        if (format == Format.SVG) {
            out.write(SvgWriter.write(slide, title, style.palette(), ruler).getBytes(StandardCharsets.UTF_8));
        } else {
            PngWriter.write(slide, style.palette(), scale(slide, style), out);
        }
    }

    /** Writes NAME-1.png and so on, once {@code check} has passed all of them. Returns the files. */
    public static List<Path> save(Table table, PictureStyle style, Path file, Consumer<Path> check) {
        List<Sheet> pages = pages(table, BitmapSurface.ruler());
        String stem = String.valueOf(file.getFileName()).replaceFirst("(?i)\\.png$", "");
        String number = "%0" + String.valueOf(pages.size()).length() + "d";
        List<Path> files = IntStream.rangeClosed(1, pages.size())
                .mapToObj(page -> file.resolveSibling(stem + "-" + String.format(Locale.ROOT, number, page) + ".png"))
                .toList();
        files.forEach(check);
        for (int i = 0; i < pages.size(); i++) {
            Sheet page = pages.get(i);
            AtomicFiles.write(files.get(i), out -> PngWriter.write(page, style.palette(), scale(page, style), out));
        }
        return files;
    }

    private static List<Sheet> pages(Table table, Ruler ruler) {
        TablePicture whole = new TablePicture(table, ruler, LEAST_WIDTH);
        Sheet sheet = new Sheet(whole, table.caption().filteredBy("page"), ruler);
        List<TablePicture> parts = whole.cut(Math.ceil(sheet.width() / 16) * 9 - (sheet.height() - whole.height()));
        return IntStream.range(0, parts.size())
                .mapToObj(page -> new Sheet(
                        parts.get(page),
                        table.caption().filteredBy("page " + (page + 1) + " of " + parts.size()),
                        ruler,
                        true))
                .toList();
    }
}
