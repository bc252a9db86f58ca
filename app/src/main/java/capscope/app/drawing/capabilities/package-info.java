/** The two graphs of capability definitions: the Focus on one formula, and the Map of all atoms. */
@NullMarked
package capscope.app.drawing.capabilities;

import org.jspecify.annotations.NullMarked;
