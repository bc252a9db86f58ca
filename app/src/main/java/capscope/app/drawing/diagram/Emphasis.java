package capscope.app.drawing.diagram;

import java.util.List;
import java.util.Set;

/**
 * What stands out in a drawing. Changing it needs no new layout.
 *
 * @param path a chain of vertices to trace
 * @param pointed the vertex under the pointer, or ""
 * @param current the selected vertex, or the one that the keyboard is on, or ""
 */
public record Emphasis(Set<String> lit, List<String> path, String pointed, String current) {
    public static final Emphasis NONE = new Emphasis(Set.of(), List.of(), "", "");

    public Emphasis at(String pointedNow, String currentNow) {
        return new Emphasis(lit, path, pointedNow, currentNow);
    }

    boolean marks(String id) {
        return !id.isEmpty() && (id.equals(pointed) || id.equals(current));
    }
}
