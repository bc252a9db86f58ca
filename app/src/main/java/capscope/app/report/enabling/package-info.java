/** What to enable, as code. */
@NullMarked
package capscope.app.report.enabling;

import org.jspecify.annotations.NullMarked;
