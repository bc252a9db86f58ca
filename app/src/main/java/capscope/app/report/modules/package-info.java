/** SPIR-V modules as tables, text and JSON. */
@NullMarked
package capscope.app.report.modules;

import org.jspecify.annotations.NullMarked;
