package capscope.data.sources;

import capscope.data.io.Progress;
import capscope.data.io.TextFiles;
import capscope.data.open.FileKind;
import capscope.data.open.Lookalike;
import capscope.graph.scan.Dialect;
import capscope.graph.slang.functions.Declarations;
import capscope.graph.slang.functions.FunctionScanner;
import capscope.graph.text.InputException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Indexes the functions of Slang's core module and of the user's shaders. */
public final class SourceIndex {
    private static final int LIMIT_MEGABYTES = 32;

    private SourceIndex() {}

    /** Takes files and folders of shaders. What cannot be read goes to {@code onError} and is left out. */
    public static Declarations of(
            Map<String, String> coreModule, List<Path> shaders, Progress progress, Consumer<InputException> onError) {
        Map<String, String> texts = new HashMap<>(coreModule);
        List<Path> files = FileKind.SHADER.filesIn(shaders, progress, onError);
        for (int i = 0; i < files.size(); i++) {
            progress.reached((double) i / files.size());
            try {
                texts.put(files.get(i).toString(), source(files.get(i)));
            } catch (InputException unreadable) {
                onError.accept(unreadable);
            }
        }
        return texts.isEmpty() ? Declarations.NONE : FunctionScanner.scan(texts);
    }

    /** The text of a shader, which must be one. */
    public static String source(Path file) {
        String text = TextFiles.read(file, LIMIT_MEGABYTES);
        Lookalike kind = Lookalike.of(text);
        boolean trusted = kind.isWeak() && Dialect.isSource(file.toString());
        if (!trusted && kind.isOtherThan(Lookalike.SLANG, Lookalike.GLSL)) {
            throw new InputException(kind.insteadOf("shader source", file.toString()));
        }
        return text;
    }
}
