/** Finds capability errors in build and validation logs. */
@NullMarked
package capscope.data.logs;

import org.jspecify.annotations.NullMarked;
