package capscope.app.drawing.layered;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Orders each column by the barycentres of its neighbours, and moves each slot as near to them as the order allows. */
final class Rows {
    private static final double LANE_PADDING = 4;
    private static final double LANE_GAP = 6;
    private static final double MOST_STRETCH = 24;
    private static final double TITLE = 20;
    private static final int SWEEPS = 4;
    private static final Comparator<Slot> ORDER =
            Comparator.<Slot>comparingInt(slot -> slot.lane).thenComparingDouble(slot -> slot.wantedY);

    final double[] laneTops;
    final double[] laneHeights;
    final double height;

    /** The column that leaves room at the top of each lane for its title, or -1. */
    private final int titledColumn;

    Rows(Columns columns, int laneCount, int titledColumn) {
        this.titledColumn = titledColumn;
        laneTops = new double[laneCount];
        laneHeights = new double[laneCount];
        double free = 0;
        for (List<Slot> column : columns.slots) {
            double[] used = new double[laneCount + 1];
            column.forEach(slot -> used[slot.lane + 1] += slot.room());
            free = Math.max(free, used[0]);
            for (int lane = 0; lane < laneCount; lane++) {
                laneHeights[lane] = Math.max(laneHeights[lane], used[lane + 1] + 2 * LANE_PADDING + headroom(column));
            }
        }
        double stacked = Arrays.stream(laneHeights).sum() + LANE_GAP * Math.max(0, laneCount - 1);
        height = Math.max(free, stacked);
        double stretch = Math.min(MOST_STRETCH, Math.floor((height - stacked) / Math.max(1, laneCount)));
        double top = Math.floor((height - stacked - stretch * laneCount) / 2);
        for (int lane = 0; lane < laneCount; lane++) {
            laneTops[lane] = top;
            laneHeights[lane] += stretch;
            top += laneHeights[lane] + LANE_GAP;
        }
        arrange(columns.slots);
    }

    private double headroom(List<Slot> column) {
        return column.get(0).column == titledColumn ? TITLE : 0;
    }

    private void arrange(List<List<Slot>> columns) {
        for (List<Slot> column : columns) {
            column.forEach(slot -> slot.wantedY = height / 2);
            place(column);
        }
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            for (List<Slot> column : columns) {
                pull(column, true, sweep == SWEEPS - 1);
            }
            for (int i = columns.size() - 1; i >= 0; i--) {
                pull(columns.get(i), false, true);
            }
        }
    }

    private void pull(List<Slot> column, boolean toLeft, boolean toRight) {
        for (Slot slot : column) {
            double sum = 0;
            int count = 0;
            if (toLeft || slot.after.isEmpty()) {
                for (Slot other : slot.before) {
                    sum += other.y;
                    count++;
                }
            }
            if (toRight || slot.before.isEmpty()) {
                for (Slot.Step step : slot.after) {
                    sum += step.to().y;
                    count++;
                }
            }
            slot.wantedY = count == 0 ? slot.y : sum / count;
        }
        place(column);
    }

    private void place(List<Slot> column) {
        column.sort(ORDER);
        int start = 0;
        for (int end = 1; end <= column.size(); end++) {
            int lane = column.get(start).lane;
            if (end == column.size() || column.get(end).lane != lane) {
                double top = lane == Slot.NO_LANE ? 0 : laneTops[lane] + LANE_PADDING + headroom(column);
                double room = lane == Slot.NO_LANE ? height : laneHeights[lane] - 2 * LANE_PADDING - headroom(column);
                spread(column.subList(start, end), top, room);
                start = end;
            }
        }
    }

    /**
     * Isotonic regression by pooling adjacent violators, in linear time: slots that would overlap form a block, which
     * sits at the mean of their wishes.
     */
    private static void spread(List<Slot> slots, double top, double room) {
        double[] sums = new double[slots.size()];
        int[] sizes = new int[slots.size()];
        int blocks = 0;
        double packed = 0;
        for (Slot slot : slots) {
            slot.y = packed + slot.room() / 2;
            packed += slot.room();
            sums[blocks] = slot.wantedY - slot.y;
            sizes[blocks++] = 1;
            while (blocks > 1 && sums[blocks - 2] / sizes[blocks - 2] > sums[blocks - 1] / sizes[blocks - 1]) {
                blocks--;
                sums[blocks - 1] += sums[blocks];
                sizes[blocks - 1] += sizes[blocks];
            }
        }
        int next = 0;
        for (int block = 0; block < blocks; block++) {
            double shift = Math.rint(Math.max(top, Math.min(top + room - packed, sums[block] / sizes[block])));
            for (int i = 0; i < sizes[block]; i++) {
                Slot slot = slots.get(next++);
                slot.y = Math.floor(slot.y + shift);
            }
        }
    }
}
