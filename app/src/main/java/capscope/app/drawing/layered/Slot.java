package capscope.app.drawing.layered;

import capscope.app.drawing.diagram.Placed;
import java.util.ArrayList;
import java.util.List;

/** A place in a column: for a vertex, or for the links to one vertex that pass through the column. */
final class Slot {
    static final int NO_LANE = -1;

    /** The vertex here, or the one that the passing links lead to. */
    final Placed node;

    final boolean passing;
    final List<Slot> before = new ArrayList<>(2);
    final List<Step> after = new ArrayList<>(2);
    int lane;
    int column;

    /** Of the centre. */
    double y;

    double wantedY;

    /** The position among the drawing's wires of the first that leaves this slot. */
    int firstWire;

    record Step(Slot to, boolean dashed) {}

    Slot(Placed node, boolean passing, int lane) {
        this.node = node;
        this.passing = passing;
        this.lane = lane;
    }

    void connect(Slot to, boolean dashed) {
        after.add(new Step(to, dashed));
        to.before.add(this);
    }

    /** The height that it takes, with its share of the space around it. */
    double room() {
        return passing ? 7 : node.box().height() + 7;
    }
}
