/** Reads shader projects for the scan, and runs the user's compiler on them. */
@NullMarked
package capscope.data.scan;

import org.jspecify.annotations.NullMarked;
