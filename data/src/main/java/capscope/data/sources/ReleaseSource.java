package capscope.data.sources;

import capscope.data.io.Progress;
import capscope.graph.definitions.Catalogue;
import java.util.Map;

/** A release on GitHub, downloaded once. */
record ReleaseSource(String text, Releases releases) implements SlangSource {
    @Override
    public Catalogue catalogue(Progress progress) {
        return releases.catalogue(text, progress);
    }

    @Override
    public Map<String, String> coreModule(Progress progress) {
        return releases.coreModule(text, progress);
    }

    @Override
    public boolean needsDownload() {
        return !releases.isCached(text);
    }

    @Override
    public boolean coreModuleNeedsDownload() {
        return !releases.hasCoreModule(text);
    }
}
