/** The entry point. */
@NullMarked
package capscope.app;

import org.jspecify.annotations.NullMarked;
