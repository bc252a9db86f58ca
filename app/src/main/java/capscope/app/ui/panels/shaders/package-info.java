/** The Shaders tab. */
@NullMarked
package capscope.app.ui.panels.shaders;

import org.jspecify.annotations.NullMarked;
