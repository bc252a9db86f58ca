/** The Graph tab: the Focus graph and the Map on one canvas. */
@NullMarked
package capscope.app.ui.panels.graph;

import org.jspecify.annotations.NullMarked;
