/** Tables and texts about SPIR-V items. */
@NullMarked
package capscope.app.report.spirv;

import org.jspecify.annotations.NullMarked;
