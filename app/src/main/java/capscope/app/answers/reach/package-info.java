/** How many GPU models meet a requirement, as bars, a chart and a table. */
@NullMarked
package capscope.app.answers.reach;

import org.jspecify.annotations.NullMarked;
