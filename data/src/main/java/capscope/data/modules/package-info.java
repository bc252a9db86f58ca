/** Reads SPIR-V modules from files and folders. */
@NullMarked
package capscope.data.modules;

import org.jspecify.annotations.NullMarked;
