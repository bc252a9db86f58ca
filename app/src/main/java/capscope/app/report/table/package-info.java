/** The table model, its picture, and a writer for each format. */
@NullMarked
package capscope.app.report.table;

import org.jspecify.annotations.NullMarked;
