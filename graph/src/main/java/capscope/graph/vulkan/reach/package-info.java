/** How many GPU models meet a requirement, and what keeps the others out. */
@NullMarked
package capscope.graph.vulkan.reach;

import org.jspecify.annotations.NullMarked;
