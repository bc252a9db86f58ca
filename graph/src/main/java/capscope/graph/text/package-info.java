/** Errors with positions, and the matching of names. */
@NullMarked
package capscope.graph.text;

import org.jspecify.annotations.NullMarked;
