package capscope.app.ui.parts;

import capscope.app.report.Exportable;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** The content of a tab. */
public interface Page {
    Node node();

    /** The whole of what the page shows under the current filters, or null if it shows nothing. */
    @Nullable
    Exportable export();
}
