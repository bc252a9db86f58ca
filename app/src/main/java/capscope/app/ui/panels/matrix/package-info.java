/** The Matrix tab. */
@NullMarked
package capscope.app.ui.panels.matrix;

import org.jspecify.annotations.NullMarked;
