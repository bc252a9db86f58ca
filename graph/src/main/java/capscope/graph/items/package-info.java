/** The catalogue of SPIR-V items: finding them, what they need, and whether a target environment allows them. */
@NullMarked
package capscope.graph.items;

import org.jspecify.annotations.NullMarked;
