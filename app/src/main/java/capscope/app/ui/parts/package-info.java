/** Controls and helpers that several panels use. */
@NullMarked
package capscope.app.ui.parts;

import org.jspecify.annotations.NullMarked;
