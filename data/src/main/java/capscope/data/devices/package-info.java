/** Reads device reports and profiles. */
@NullMarked
package capscope.data.devices;

import org.jspecify.annotations.NullMarked;
