/** The calculator at the bottom. */
@NullMarked
package capscope.app.ui.panels.calculator;

import org.jspecify.annotations.NullMarked;
