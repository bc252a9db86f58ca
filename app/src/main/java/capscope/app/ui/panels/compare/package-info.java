/** The Compare tab. */
@NullMarked
package capscope.app.ui.panels.compare;

import org.jspecify.annotations.NullMarked;
