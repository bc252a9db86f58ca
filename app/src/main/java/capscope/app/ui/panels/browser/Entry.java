package capscope.app.ui.panels.browser;

import capscope.graph.definitions.Group;
import org.jspecify.annotations.Nullable;

/** A line of the browser: a group's heading, or a name in it. */
record Entry(Group group, @Nullable String name) {}
