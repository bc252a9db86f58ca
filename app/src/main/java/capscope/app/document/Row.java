package capscope.app.document;

import capscope.app.drawing.Hue;
import java.util.ArrayList;
import java.util.List;

/**
 * A row of a table.
 *
 * @param subject the name or expression that picking the row selects, or ""
 * @param hue the colour of a bar at the row's start, for rows that belong to a target
 * @param held whether sorting leaves it at the top
 * @param group the heading that it stands under, or ""
 */
public record Row(String subject, List<Cell> cells, Hue hue, boolean held, String group) {
    public Row(String subject, List<Cell> cells, Hue hue, boolean held) {
        this(subject, cells, hue, held, "");
    }

    public Row under(String heading) {
        return new Row(subject, cells, hue, held, heading);
    }

    public Row(String subject, List<Cell> cells) {
        this(subject, cells, Hue.NEUTRAL, false);
    }

    public Row plus(List<Cell> more) {
        List<Cell> all = new ArrayList<>(cells);
        all.addAll(more);
        return new Row(subject, all, hue, held, group);
    }

    public Row withoutLast() {
        return new Row(subject, cells.subList(0, cells.size() - 1), hue, held, group);
    }

    public Row coloured(Hue colour) {
        return new Row(subject, cells, colour, held, group);
    }
}
