package capscope.graph.modules;

import capscope.graph.spirv.Item;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one pass over a module finds. */
final class Contents {
    final List<EntryPoint> entryPoints = new ArrayList<>();
    final Set<String> capabilities = new LinkedHashSet<>();
    final Set<String> extensions = new LinkedHashSet<>();
    final Set<String> imports = new LinkedHashSet<>();

    /** Each used item that not every module may use, with its first use. */
    final Map<Item, String> used = new LinkedHashMap<>();

    /** What types and formats need, which the grammar does not say. */
    final List<Need> needs = new ArrayList<>();

    /** The first thing that the grammar lacks. It might need any declaration. */
    @Nullable
    String unknown;

    void meetUnknown(String what) {
        if (unknown == null) {
            unknown = what;
        }
    }
}
