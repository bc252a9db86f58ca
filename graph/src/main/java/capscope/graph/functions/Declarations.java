package capscope.graph.functions;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a scan found. It holds for any definitions. */
public final class Declarations {
    public static final Declarations NONE = new Declarations();

    record Alias(Spelling name, String target) {}

    final List<Declared> declared = new ArrayList<>();
    final List<Alias> aliases = new ArrayList<>();
    final Map<String, List<List<String>>> modules = new HashMap<>();
    final List<String> unattached = new ArrayList<>();
    int attached;

    Declarations() {}

    /** How many {@code [require]} attributes belong to a name or pattern. */
    public int attached() {
        return attached;
    }

    public int attributes() {
        return attached + unattached.size();
    }
}
