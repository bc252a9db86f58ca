/** Tables about SPIR-V, modules and Vulkan devices. */
@NullMarked
package capscope.app.report.vulkan;

import org.jspecify.annotations.NullMarked;
