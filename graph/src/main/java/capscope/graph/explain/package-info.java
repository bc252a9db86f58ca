/** The cause and the fix of each capability error in a log. */
@NullMarked
package capscope.graph.explain;

import org.jspecify.annotations.NullMarked;
