/** One table model, the tables that CapScope builds, and a writer for each format. */
@NullMarked
package capscope.app.report;

import org.jspecify.annotations.NullMarked;
