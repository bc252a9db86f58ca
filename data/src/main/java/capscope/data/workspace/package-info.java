/** The user's work as a versioned JSON file: the automatic session and the workspaces that a team shares. */
@NullMarked
package capscope.data.workspace;

import org.jspecify.annotations.NullMarked;
