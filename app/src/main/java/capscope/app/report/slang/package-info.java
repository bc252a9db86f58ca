/** The tables about Slang's definitions. */
@NullMarked
package capscope.app.report.slang;

import org.jspecify.annotations.NullMarked;
