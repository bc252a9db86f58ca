/** The window's shell, which wires the panels to the state. */
@NullMarked
package capscope.app.ui;

import org.jspecify.annotations.NullMarked;
