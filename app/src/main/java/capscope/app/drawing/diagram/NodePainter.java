package capscope.app.drawing.diagram;

import capscope.app.drawing.Box;
import capscope.app.drawing.Face;
import capscope.app.drawing.Palette;
import capscope.app.drawing.Surface;

/** Paints one node. A lit node and a root are solid where others are hollow, so neither depends on colour. */
final class NodePainter {
    private NodePainter() {}

    static void paint(Surface surface, Palette palette, Placed node, boolean lit) {
        Vertex vertex = node.vertex();
        Box box = node.box();
        boolean solid = lit || vertex.root();
        int ink = solid && vertex.lane() == null ? palette.text() : palette.ink(vertex.hue());
        if (solid) {
            surface.fill(box, radius(node), ink);
        } else if (vertex.style() != Vertex.Style.LEAF) {
            // Two fills are cheaper than a fill and a stroke.
            surface.fill(box, radius(node), ink);
            surface.fill(
                    box.grown(-1),
                    radius(node) - 1,
                    vertex.style() == Vertex.Style.BOX ? palette.tint(vertex.hue()) : palette.background());
        }
        int text = solid ? palette.background() : vertex.style() == Vertex.Style.LANDMARK ? ink : palette.text();
        surface.text(
                node.text(),
                box.x() + Placed.padding(vertex),
                vertex.face().baseline(box.centreY()),
                vertex.face(),
                text);
        if (!vertex.badge().isEmpty()) {
            Box badge = node.badge();
            surface.fill(badge, badge.height() / 2, solid ? palette.background() : palette.faded(ink, 0.22));
            surface.text(
                    vertex.badge(), badge.x() + 5, Face.SMALL.baseline(badge.centreY()), Face.SMALL, palette.text());
        }
    }

    static void ring(Surface surface, Placed node, int colour) {
        double gap = node.vertex().style() == Vertex.Style.LEAF ? 1 : 2;
        surface.outline(node.box().grown(gap), radius(node) + gap, colour, 1.6);
    }

    private static double radius(Placed node) {
        return node.vertex().style() == Vertex.Style.PILL ? node.box().height() / 2 : 4;
    }
}
