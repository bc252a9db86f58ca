/** What Vulkan asks before it allows a SPIR-V capability or extension, and which devices meet that. */
@NullMarked
package capscope.graph.vulkan;

import org.jspecify.annotations.NullMarked;
