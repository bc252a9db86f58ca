/** Finds, with no compiler, what the entry points of shader source use and where they will not port. */
@NullMarked
package capscope.graph.scan;

import org.jspecify.annotations.NullMarked;
