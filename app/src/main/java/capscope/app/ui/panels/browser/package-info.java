/** The list of names at the left. */
@NullMarked
package capscope.app.ui.panels.browser;

import org.jspecify.annotations.NullMarked;
