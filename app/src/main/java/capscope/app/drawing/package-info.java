/** Pictures as plain shapes, and the surfaces that paint them without a display. */
@NullMarked
package capscope.app.drawing;

import org.jspecify.annotations.NullMarked;
