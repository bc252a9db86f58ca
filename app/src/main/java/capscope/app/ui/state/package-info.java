/** The window's one observable state, through which its panels talk. */
@NullMarked
package capscope.app.ui.state;

import org.jspecify.annotations.NullMarked;
