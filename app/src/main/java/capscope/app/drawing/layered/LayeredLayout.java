package capscope.app.drawing.layered;

import capscope.app.drawing.Box;
import capscope.app.drawing.Face;
import capscope.app.drawing.Ruler;
import capscope.app.drawing.diagram.Diagram;
import capscope.app.drawing.diagram.Drawing;
import capscope.app.drawing.diagram.Lane;
import capscope.app.drawing.diagram.Placed;
import capscope.app.drawing.diagram.Wire;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The layered layout. A wire bends only in the gap between two columns, where there is no node to cross. */
public final class LayeredLayout {
    private static final double MARGIN = 4;
    private static final double LEAST_GAP = 24;
    private static final double MOST_GAP = 110;
    private static final double LANE_INSET = 12;
    private static final double ARROW_ROOM = 5;

    private final List<List<Slot>> columns;
    private final double[] lefts;
    private final double[] rights;

    private LayeredLayout(List<List<Slot>> columns) {
        this.columns = columns;
        lefts = new double[columns.size()];
        rights = new double[columns.size()];
        double x = MARGIN + LANE_INSET;
        int wires = 0;
        for (int i = 0; i < columns.size(); i++) {
            double width = 0;
            double climb = 0;
            for (Slot slot : columns.get(i)) {
                width = Math.max(width, slot.passing ? 0 : slot.node.box().width());
                slot.firstWire = wires;
                wires += slot.after.size();
                for (Slot.Step step : slot.after) {
                    climb = Math.max(climb, Math.abs(step.to().y - slot.y));
                }
            }
            lefts[i] = x;
            rights[i] = x + width;
            x = rights[i] + Math.min(MOST_GAP, Math.rint(LEAST_GAP + climb / 9));
        }
    }

    public static Drawing of(Diagram diagram, Ruler ruler) {
        if (diagram.vertices().isEmpty()) {
            return Drawing.EMPTY;
        }
        List<Lane> lanes = diagram.lanes();
        Columns columns = new Columns(diagram, lanes, ruler);
        int last = columns.slots.size() - 1;
        // Titles go above the last column, which is sparse; beside it if it is the only one, and so is full.
        boolean above = last > columns.firstInLanes;
        Rows rows = new Rows(columns, lanes.size(), above ? last : -1);
        LayeredLayout layout = new LayeredLayout(columns.slots);
        double right = layout.rights[last] + LANE_INSET;
        double titleX = above ? layout.lefts[last] : right;
        for (Lane lane : lanes) {
            right = Math.max(right, titleX + Math.ceil(ruler.width(lane.title(), Face.STRONG)) + LANE_INSET);
        }
        List<Drawing.Area> areas = new ArrayList<>();
        for (int i = 0; i < lanes.size(); i++) {
            double left = layout.lefts[columns.firstInLanes] - LANE_INSET;
            Box box = new Box(left, MARGIN + rows.laneTops[i], right - left, rows.laneHeights[i]);
            Lane lane = lanes.get(i);
            double titleWidth = ruler.width(lane.title(), Face.STRONG);
            areas.add(new Drawing.Area(box, lane.hue(), lane.title(), right - LANE_INSET - titleWidth, box.y() + 15));
        }
        return layout.draw(right + MARGIN, rows.height + 2 * MARGIN, areas);
    }

    private Drawing draw(double width, double height, List<Drawing.Area> areas) {
        Map<String, Placed> nodes = new LinkedHashMap<>();
        List<Wire> wires = new ArrayList<>();
        for (List<Slot> column : columns) {
            for (Slot slot : column) {
                if (!slot.passing) {
                    nodes.put(
                            slot.node.id(),
                            slot.node.moved(
                                    lefts[slot.column],
                                    MARGIN + slot.y - slot.node.box().height() / 2));
                }
                slot.after.forEach(step -> wires.add(wire(slot, step)));
            }
        }
        return new Drawing(width, height, areas, wires, nodes, List.of());
    }

    private Wire wire(Slot from, Slot.Step step) {
        Slot to = step.to();
        double startX = lefts[from.column] + (from.passing ? 0 : from.node.box().width());
        double startY = MARGIN + from.y;
        double bendX = rights[from.column];
        double endX = lefts[to.column] - (to.passing ? 0 : ARROW_ROOM);
        double endY = MARGIN + to.y;
        double middle = (bendX + endX) / 2;
        double[] points = {
            startX, startY, startX, startY, bendX, startY, bendX, startY, middle, startY, middle, endY, endX, endY
        };
        return new Wire(
                points,
                step.dashed() ? Wire.Stroke.DASHED : Wire.Stroke.SOLID,
                to.node.vertex().hue(),
                new Wire.Ends(from.passing ? "" : from.node.id(), to.node.id(), to.passing ? to.firstWire : -1));
    }
}
