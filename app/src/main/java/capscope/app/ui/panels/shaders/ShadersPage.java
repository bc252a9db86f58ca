package capscope.app.ui.panels.shaders;

import capscope.app.ui.controls.TwoPages;
import capscope.app.ui.state.AppState;

/** The Shaders tab: source against targets, or compiled modules against devices. */
public final class ShadersPage extends TwoPages {
    public ShadersPage(AppState state) {
        super(
                state.navigation.showsModules,
                new Side("Source", mode -> new SourcePage(state, mode)),
                new Side("Modules", mode -> new ModulesPage(state, mode)));
    }
}
