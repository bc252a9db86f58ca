/** The calculator's language: parsing, evaluation and completion. */
@NullMarked
package capscope.graph.calculator;

import org.jspecify.annotations.NullMarked;
