/** Capability sets and their algebra. */
@NullMarked
package capscope.graph.sets;

import org.jspecify.annotations.NullMarked;
