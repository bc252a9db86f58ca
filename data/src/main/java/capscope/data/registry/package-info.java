/** Imports the SPIR-V grammar and vk.xml into rows of facts, and loads such rows. */
@NullMarked
package capscope.data.registry;

import org.jspecify.annotations.NullMarked;
