package capscope.app.answers.reach;

import capscope.app.drawing.Box;
import capscope.app.drawing.Face;
import capscope.app.drawing.Hue;
import capscope.app.drawing.Palette;
import capscope.app.drawing.Picture;
import capscope.app.drawing.Ruler;
import capscope.app.drawing.Sheet;
import capscope.app.drawing.Surface;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.reach.Reach;
import java.util.List;

/** The chart, and under it the blockers that cost the most. */
final class ReachSlide implements Picture {
    private static final double LEAST_WIDTH = 880;

    /** What {@link Sheet} puts above and below. */
    private static final double FRAME = 165;

    private static final double LINE = 26;
    private static final double NAMES = 250;
    private static final double LONGEST_BAR = 220;
    private static final int MOST_BLOCKERS = 5;

    private final ReachChart chart;
    private final Ruler ruler;
    private final List<Reach.Blocker> blockers;
    private final int more;
    private final List<String> notes;

    ReachSlide(ReachAnswer answer, Ruler ruler) {
        this.ruler = ruler;

        List<Reach.Blocker> all = answer.reach().blockers();
        // Of one item alone, the chart has said it all.
        boolean alone = answer.reach().asks().stream()
                        .mapToInt(ask -> ask.parts().size())
                        .sum()
                == 1;
        blockers = all.stream().limit(alone ? 0 : MOST_BLOCKERS).toList();
        more = all.size() - blockers.size();
        notes = answer.notes().stream()
                .flatMap(note -> ruler.wrap(Prose.oneLine(note), Face.BODY, LEAST_WIDTH).stream())
                .toList();
        // Text has one size, so the smallest slide that holds it all reads best.
        double tall = new ReachChart(answer.reach(), ruler, LEAST_WIDTH).height() + textHeight() + FRAME;
        chart = new ReachChart(answer.reach(), ruler, Math.max(LEAST_WIDTH, Math.ceil(tall / 9) * 16 - 56));
    }

    @Override
    public double width() {
        return chart.width();
    }

    @Override
    public double height() {
        return chart.height() + textHeight();
    }

    private double textHeight() {
        return 8 + LINE * (notes.size() + (blockers.isEmpty() ? 0 : blockers.size() + 1.5));
    }

    @Override
    public void paint(Surface surface, Palette palette, Box visible) {
        surface.translate(0, 8);
        chart.paint(surface, palette, visible);
        surface.translate(0, -8);
        double y = chart.height() + 8 + LINE / 2;
        if (!blockers.isEmpty()) {
            surface.fill(new Box(0, y - 8, width(), 1), 0, palette.border());
            y += LINE / 2;
            surface.text(
                    "GPU models that come back if one thing alone is dropped"
                            + (more == 0
                                    ? ""
                                    : " (the first " + blockers.size() + " of " + (blockers.size() + more) + ")"),
                    0,
                    Face.STRONG.baseline(y),
                    Face.STRONG,
                    palette.text());
            y += LINE;
        }
        for (Reach.Blocker blocker : blockers) {
            double length = LONGEST_BAR
                    * blocker.comeBack()
                    / Math.max(1, blockers.get(0).comeBack());
            double baseline = Face.BODY.baseline(y);
            double files = NAMES + LONGEST_BAR + 70;
            surface.text(
                    ruler.shorten(Prose.oneLine(ReachAnswer.titleOf(blocker.name())), Face.BODY, NAMES - 10),
                    0,
                    baseline,
                    Face.BODY,
                    palette.text());
            surface.fill(new Box(NAMES, y - 8, Math.max(1, length), 16), 0, palette.bar(Hue.BLUE));
            surface.text(
                    "+" + Shares.number(blocker.comeBack()), NAMES + length + 8, baseline, Face.STRONG, palette.text());
            surface.text(
                    ruler.shorten(Prose.oneLine(ReachAnswer.someFiles(blocker.files())), Face.SMALL, width() - files),
                    files,
                    baseline,
                    Face.SMALL,
                    palette.muted());
            y += LINE;
        }
        for (String note : notes) {
            surface.text(note, 0, Face.BODY.baseline(y), Face.BODY, palette.muted());
            y += LINE;
        }
    }
}
