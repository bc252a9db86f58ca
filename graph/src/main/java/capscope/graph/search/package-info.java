/** Fuzzy search over names and descriptions. */
@NullMarked
package capscope.graph.search;

import org.jspecify.annotations.NullMarked;
