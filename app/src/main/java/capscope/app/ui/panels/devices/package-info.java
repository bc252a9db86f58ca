/** The Devices tab. */
@NullMarked
package capscope.app.ui.panels.devices;

import org.jspecify.annotations.NullMarked;
