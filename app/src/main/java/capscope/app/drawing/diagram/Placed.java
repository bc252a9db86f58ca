package capscope.app.drawing.diagram;

import capscope.app.drawing.Box;
import capscope.app.drawing.Face;
import capscope.app.drawing.Ruler;

/** A vertex with its place, and its label as far as it fits. */
public record Placed(Vertex vertex, Box box, String text, double badgeWidth) {
    private static final double LONGEST_LABEL = 420;

    /** A vertex at the origin, as large as its text needs. */
    public static Placed measure(Vertex vertex, Ruler ruler) {
        String text = ruler.shorten(vertex.label(), vertex.face(), LONGEST_LABEL);
        double badge = vertex.badge().isEmpty() ? 0 : Math.ceil(ruler.width(vertex.badge(), Face.SMALL)) + 10;
        double width = Math.ceil(ruler.width(text, vertex.face())) + 2 * padding(vertex) + badge;
        return new Placed(vertex, new Box(0, 0, width, vertex.style() == Vertex.Style.LEAF ? 17 : 24), text, badge);
    }

    static double padding(Vertex vertex) {
        return switch (vertex.style()) {
            case PILL -> 10;
            case BOX, LANDMARK -> 8;
            case LEAF -> 4;
        };
    }

    public String id() {
        return vertex.id();
    }

    public Placed moved(double dx, double dy) {
        return new Placed(vertex, box.moved(dx, dy), text, badgeWidth);
    }

    /** Of no width if there is no badge. */
    public Box badge() {
        return new Box(box.right() - badgeWidth - 4, box.y() + 4, badgeWidth, box.height() - 8);
    }
}
