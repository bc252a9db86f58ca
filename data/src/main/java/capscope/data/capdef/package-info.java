/** Slang's capability definition files. */
@NullMarked
package capscope.data.capdef;

import org.jspecify.annotations.NullMarked;
