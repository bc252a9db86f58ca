package capscope.data.sources;

import capscope.data.capdef.Capdef;
import capscope.data.io.Progress;
import capscope.graph.definitions.Catalogue;
import java.util.Map;

/** The definitions that ship with CapScope, which come without a core module. */
record BuiltInSource() implements SlangSource {
    @Override
    public String text() {
        return "";
    }

    @Override
    public Catalogue catalogue(Progress progress) {
        return Capdef.builtIn();
    }

    @Override
    public Map<String, String> coreModule(Progress progress) {
        return Map.of();
    }
}
