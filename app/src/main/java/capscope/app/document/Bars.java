package capscope.app.document;

import capscope.app.drawing.Box;
import capscope.app.drawing.Face;
import capscope.app.drawing.Hue;
import capscope.app.drawing.Palette;
import capscope.app.drawing.Ruler;
import capscope.app.drawing.Surface;
import java.util.List;

/** Shares of a whole, one under another. */
public record Bars(List<Bar> bars) implements Block {
    /** {@code yes} and {@code unknown} are fractions, and the words are written over them. */
    public record Bar(String label, String figure, double yes, double unknown) {
        public static final double INSET = 4;
        private static final int LETTERS = 20;

        /** Yes, then unknown, then the rest. */
        public void paint(Surface surface, Palette palette, Box box) {
            surface.fill(box, 0, palette.tint(Hue.NEUTRAL));
            surface.fill(
                    new Box(box.x(), box.y(), box.width() * (yes + unknown), box.height()), 0, palette.bar(Hue.YELLOW));
            surface.fill(new Box(box.x(), box.y(), box.width() * yes, box.height()), 0, palette.bar(Hue.GREEN));
        }

        public void paintWithWords(Surface surface, Palette palette, Box box, Ruler ruler) {
            paint(surface, palette, box);
            double start = box.right() - INSET - ruler.width(figure, Face.SMALL);
            double baseline = Face.SMALL.baseline(box.centreY());
            surface.text(
                    ruler.shorten(label, Face.SMALL, start - box.x() - INSET - 3),
                    box.x() + INSET,
                    baseline,
                    Face.SMALL,
                    palette.text());
            surface.text(figure, start, baseline, Face.SMALL, palette.text());
        }

        List<String> inLetters() {
            int sure = (int) Math.round(yes * LETTERS);
            int open = (int) Math.round((yes + unknown) * LETTERS);
            return List.of(label, "#".repeat(sure) + "?".repeat(open - sure) + ".".repeat(LETTERS - open), figure);
        }
    }
}
