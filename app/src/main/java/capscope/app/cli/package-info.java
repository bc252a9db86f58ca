/** The commands. They need no display and never touch the window's code. */
@NullMarked
package capscope.app.cli;

import org.jspecify.annotations.NullMarked;
