package capscope.app.ui.parts;

import capscope.app.report.Exportable;

/** A page that is a {@link TablePage}, and exports its table. */
public interface TabularPage extends Page {
    @Override
    TablePage node();

    @Override
    default Exportable export() {
        return node().export();
    }
}
