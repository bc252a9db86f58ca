package capscope.app.drawing.diagram;

import capscope.app.drawing.Face;
import capscope.app.drawing.Hue;
import org.jspecify.annotations.Nullable;

/**
 * A node of a diagram.
 *
 * @param id the exact name, unique in its diagram
 * @param root whether the diagram is about this vertex
 * @param badge "+3" if three neighbours are folded away, {@link #FOLD} if the user has unfolded them, or ""
 */
public record Vertex(
        String id, String label, Style style, @Nullable Lane lane, boolean root, String badge) {
    public static final String FOLD = "−";

    public enum Style {
        PILL(Face.SMALL),
        BOX(Face.SMALL),
        /** A box that stands out, such as a version. */
        LANDMARK(Face.STRONG),
        /** Text alone, until it is lit. */
        LEAF(Face.SMALL);

        private final Face face;

        Style(Face face) {
            this.face = face;
        }
    }

    public Vertex(String id, String label, Style style, @Nullable Lane lane, boolean root) {
        this(id, label, style, lane, root, "");
    }

    public Vertex withBadge(String text) {
        return new Vertex(id, label, style, lane, root, text);
    }

    public boolean hidesNeighbours() {
        return badge.startsWith("+");
    }

    public Hue hue() {
        return lane == null ? Hue.NEUTRAL : lane.hue();
    }

    public Face face() {
        return root ? Face.STRONG : style.face;
    }
}
