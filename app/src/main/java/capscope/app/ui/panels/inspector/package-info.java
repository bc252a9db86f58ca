/** The panel at the right, which describes the selection. */
@NullMarked
package capscope.app.ui.panels.inspector;

import org.jspecify.annotations.NullMarked;
