/** The Diff tab. */
@NullMarked
package capscope.app.ui.panels.diff;

import org.jspecify.annotations.NullMarked;
