/** The SPIR-V tab. */
@NullMarked
package capscope.app.ui.panels.spirv;

import org.jspecify.annotations.NullMarked;
