/** Explained errors as a table. */
@NullMarked
package capscope.app.report.explain;

import org.jspecify.annotations.NullMarked;
