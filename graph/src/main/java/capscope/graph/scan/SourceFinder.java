package capscope.graph.scan;

import capscope.graph.text.InputException;
import capscope.graph.text.SourceText;
import org.jspecify.annotations.Nullable;

/** Gives the scan the files that others include or import. Any thread may ask. */
@FunctionalInterface
public interface SourceFinder {
    /** Null if there is none; an {@link InputException} if it cannot be read. One file always has one name. */
    @Nullable
    SourceText find(String wanted, String fromFile);
}
