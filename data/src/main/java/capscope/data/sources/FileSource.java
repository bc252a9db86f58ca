package capscope.data.sources;

import capscope.data.io.Progress;
import capscope.graph.definitions.Catalogue;
import java.nio.file.Path;
import java.util.Map;

/** A definition file, with the core module that lies beside it. */
record FileSource(Path file) implements SlangSource {
    @Override
    public String text() {
        return file.toAbsolutePath().toString();
    }

    @Override
    public Catalogue catalogue(Progress progress) {
        return SlangFiles.parse(String.valueOf(file.getFileName()), file.toString(), SlangFiles.read(file));
    }

    @Override
    public Map<String, String> coreModule(Progress progress) {
        return SlangFiles.coreModuleIn(file.toAbsolutePath().resolveSibling(""), progress);
    }
}
