/** Reading and writing files, with errors that name the cause. */
@NullMarked
package capscope.data.io;

import org.jspecify.annotations.NullMarked;
