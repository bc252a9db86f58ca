/** The search field. */
@NullMarked
package capscope.app.ui.panels.search;

import org.jspecify.annotations.NullMarked;
