/** Declarations, their expansion, and the immutable catalogue that results. */
@NullMarked
package capscope.graph.definitions;

import org.jspecify.annotations.NullMarked;
