package capscope.app.report.slang;

import capscope.app.report.table.Json;
import capscope.graph.sets.Band;
import capscope.graph.sets.Bits;
import capscope.graph.sets.CapabilitySet;
import capscope.graph.sets.Space;
import capscope.graph.support.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The JSON form of a set. */
public final class SetJson {
    private SetJson() {}

    public static Map<String, @Nullable Object> of(Scope scope, CapabilitySet set) {
        if (set.isEmpty()) {
            return Json.object("cells", null);
        }
        CapabilitySet shown = scope.restrict(set);
        List<Object> cells = new ArrayList<>();
        for (int target : scope.targets()) {
            for (Band band : shown.bands(target)) {
                cells.add(cell(scope, target, band.stages(), band.atoms()));
            }
        }
        return Json.object("cells", cells);
    }

    static Map<String, @Nullable Object> cell(Scope scope, int target, Bits stages, Bits atoms) {
        Space space = scope.space();
        return Json.object(
                "target",
                scope.targetName(target),
                "stages",
                space.stages().names(stages),
                "atoms",
                space.atomNames(atoms),
                "compact",
                space.atomNames(space.compact(atoms)),
                "count",
                atoms.size());
    }
}
