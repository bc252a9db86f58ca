/** Functions as tables. */
@NullMarked
package capscope.app.report.functions;

import org.jspecify.annotations.NullMarked;
