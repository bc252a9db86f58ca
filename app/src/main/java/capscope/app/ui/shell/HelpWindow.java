package capscope.app.ui.shell;

import capscope.app.answers.Version;
import capscope.app.ui.controls.Dialogs;
import capscope.app.ui.controls.Layouts;
import capscope.data.io.TextFiles;
import javafx.geometry.VPos;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The pages behind the Help menu. */
final class HelpWindow {
    private HelpWindow() {}

    static void showConcepts() {
        GridPane terms = new GridPane(16, 10);
        for (String line :
                TextFiles.resource(HelpWindow.class, "concepts.txt").lines().toList()) {
            Label term = Layouts.label(line.substring(0, line.indexOf('\t')), "strong");
            term.setMinWidth(Region.USE_PREF_SIZE);
            GridPane.setValignment(term, VPos.TOP);
            terms.addRow(terms.getRowCount(), term, Layouts.paragraph(line.substring(line.indexOf('\t') + 1)));
        }
        Dialogs.inform("Concepts", terms, 720);
    }

    static void showAbout() {
        Dialogs.inform(
                "About CapScope",
                new VBox(
                        8,
                        Layouts.label("CapScope " + Version.current(), "title"),
                        Layouts.paragraph(
                                "An explorer for shader features. Answers about Slang's own names say what a Slang version defines, which is not always what an API or a GPU can do."),
                        Layouts.paragraph(
                                "The built-in definitions restate those of Slang v2024.1.22, © Carnegie Mellon University and NVIDIA Corporation, under the MIT licence.",
                                "muted"),
                        Layouts.paragraph(
                                "The GPU models are counted from the reports of vulkan.gpuinfo.org and its submitters, under CC BY 4.0.",
                                "muted")),
                460);
    }
}
