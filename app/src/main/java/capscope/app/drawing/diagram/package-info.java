/** A graph to be drawn, the shapes that a layout makes of it, and how those are painted. It knows nothing of Slang. */
@NullMarked
package capscope.app.drawing.diagram;

import org.jspecify.annotations.NullMarked;
