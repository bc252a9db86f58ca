/** Lays any diagram out from left to right: vertices without a lane first, then the lanes one above another. */
@NullMarked
package capscope.app.drawing.layered;

import org.jspecify.annotations.NullMarked;
