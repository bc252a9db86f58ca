/** The Definitions tab: an editor for the definitions, and the document that follows their file. */
@NullMarked
package capscope.app.ui.panels.definitions;

import org.jspecify.annotations.NullMarked;
