package capscope.app.cli;

import capscope.app.document.Exportable;
import capscope.app.document.Format;
import capscope.app.document.PictureStyle;
import capscope.app.document.Slides;
import capscope.app.document.Table;
import capscope.app.drawing.Palette;
import capscope.data.io.Reads;
import capscope.graph.text.InputException;
import capscope.graph.text.Prose;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command whose answer can take several formats and go to a file. */
abstract class AnswerCommand extends Subcommand {
    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description =
                    "table, csv, json, markdown or png; for graphs dot, svg or png; c for module --enable; sarif for scan.")
    @Nullable
    String format;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write to a file, whose extension picks the format.")
    @Nullable
    String output;

    @Option(names = "--scale", paramLabel = "N", description = "Pixels per point in a PNG, 0.25 to 8. Default: 2.")
    double scale = 2;

    @Option(names = "--dark", description = "Draw pictures in the dark theme.")
    boolean dark;

    @Option(names = "--slides", description = "With -o NAME.png, cut a table into 16:9 pages: NAME-1.png and so on.")
    boolean slides;

    /** Whether the result goes to standard output in this format. */
    boolean prints(Format wanted) {
        return output == null && (format == null ? wanted == Format.TABLE : namedFormat(format) == wanted);
    }

    void emit(Exportable result, Terminal terminal) throws IOException {
        if (!(scale >= 0.25 && scale <= 8)) {
            throw new InputException("--scale is between 0.25 and 8, not " + scale);
        }
        Format chosen = chosenFormat(result.formats());
        PictureStyle style = new PictureStyle(dark ? Palette.DARK : Palette.LIGHT, scale);
        if (slides) {
            Table table = result.asTable();
            if (output == null || chosen != Format.PNG || table == null) {
                throw new InputException("--slides takes a table, and -o with a name that ends in .png");
            }
            terminal.note("Wrote "
                    + Prose.count(
                            Slides.save(table, style, Path.of(output), Reads::refuseAsOutput)
                                    .size(),
                            "slide"));
        } else if (output == null) {
            result.write(chosen, style, terminal.out());
            // Notes follow the answer that they are about.
            terminal.out().flush();
        } else {
            Reads.refuseAsOutput(Path.of(output));
            result.save(chosen, style, Path.of(output));
        }
    }

    private Format chosenFormat(List<Format> offered) {
        Format byExtension = output == null ? null : Format.of(Path.of(output));
        Format chosen = format != null ? namedFormat(format) : output == null ? offered.get(0) : byExtension;
        if (chosen == null) {
            throw new InputException("cannot tell the format of " + output + "; end its name with "
                    + Prose.or(
                            offered.stream().map(each -> "." + each.extension()).toList()) + ", or give --format");
        }
        if (byExtension != null && byExtension != chosen && byExtension != Format.TABLE) {
            throw new InputException("--format " + chosen.word() + " contradicts the extension of " + output);
        }
        if (!offered.contains(chosen)) {
            throw new InputException("this result cannot be written as " + chosen.word() + "; choose "
                    + Prose.or(offered.stream().map(Format::word).toList()));
        }
        return chosen;
    }

    private static Format namedFormat(String word) {
        for (Format each : Format.values()) {
            if (word.equalsIgnoreCase(each.word()) || word.equalsIgnoreCase(each.extension())) {
                return each;
            }
        }
        throw new InputException("unknown format '" + word + "'; choose "
                + Prose.or(Arrays.stream(Format.values()).map(Format::word).toList()));
    }
}
