/** What the entry points of a project use, and where they will not port. */
@NullMarked
package capscope.app.answers.scan;

import org.jspecify.annotations.NullMarked;
