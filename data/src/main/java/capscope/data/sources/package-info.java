/** Finds Slang's definitions and core module in a file, a checkout, a git revision or a release. */
@NullMarked
package capscope.data.sources;

import org.jspecify.annotations.NullMarked;
