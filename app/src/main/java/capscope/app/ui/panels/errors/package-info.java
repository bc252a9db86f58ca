/** The Errors tab. */
@NullMarked
package capscope.app.ui.panels.errors;

import org.jspecify.annotations.NullMarked;
