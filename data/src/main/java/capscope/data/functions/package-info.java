/** Finds and reads Slang source files. */
@NullMarked
package capscope.data.functions;

import org.jspecify.annotations.NullMarked;
