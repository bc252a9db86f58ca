package capscope.app.drawing;

import java.util.ArrayList;
import java.util.List;

/** A picture made fit for a slide: title above, legend and source below. */
public final class Sheet implements Picture {
    private static final double MARGIN = 28;
    private static final double LEAST_WIDTH = 560;
    private static final double TITLE_LINE = 28;
    private static final double LINE = 20;
    private static final double MARK = 24;
    private static final double GAP = 14;

    private final Picture content;
    private final Caption caption;
    private final double inner;
    private final List<String> title;
    private final List<String> subtitle;
    private final List<String> source;
    private final List<Box> keys = new ArrayList<>();
    private final double contentTop;
    private final double sourceTop;

    private final double width;

    public Sheet(Picture content, Caption caption, Ruler ruler) {
        this(content, caption, ruler, false);
    }

    /** As a slide it is 16:9, with the legend at its foot. */
    public Sheet(Picture content, Caption caption, Ruler ruler, boolean slide) {
        this.content = content;
        this.caption = caption;
        inner = Math.max(LEAST_WIDTH, content.width());
        title = ruler.wrap(caption.title(), Face.TITLE, inner);
        subtitle = ruler.wrap(caption.subtitle(), Face.BODY, inner);
        source = ruler.wrap(
                caption.source() + (caption.source().startsWith("CapScope") ? "" : " · CapScope"), Face.SMALL, inner);
        contentTop = MARGIN + title.size() * TITLE_LINE + subtitle.size() * LINE + GAP;
        double x = 0;
        double y = contentTop + content.height() + GAP;
        for (Caption.Key key : caption.legend()) {
            double room = MARK + 6 + ruler.width(key.meaning(), Face.SMALL);
            if (x > 0 && x + room > inner) {
                x = 0;
                y += LINE;
            }
            keys.add(new Box(MARGIN + x, y, room, LINE));
            x += room + 18;
        }
        double top = y + (keys.isEmpty() ? 0 : LINE + 4);
        double height = top + source.size() * LINE + MARGIN - 8;
        width = slide ? Math.ceil(Math.max((inner + 2 * MARGIN) / 16, height / 9)) * 16 : inner + 2 * MARGIN;
        double spare = slide ? width * 9 / 16 - height : 0;
        keys.replaceAll(key -> key.moved(0, spare));
        sourceTop = top + spare;
    }

    @Override
    public double width() {
        return width;
    }

    @Override
    public double height() {
        return sourceTop + source.size() * LINE + MARGIN - 8;
    }

    @Override
    public void paint(Surface surface, Palette palette, Box visible) {
        surface.fill(visible, 0, palette.background());
        lines(surface, title, MARGIN, TITLE_LINE, Face.TITLE, palette.text());
        lines(surface, subtitle, MARGIN + title.size() * TITLE_LINE, LINE, Face.BODY, palette.muted());
        surface.translate(MARGIN, contentTop);
        content.paint(surface, palette, visible.moved(-MARGIN, -contentTop));
        surface.translate(-MARGIN, -contentTop);
        for (int i = 0; i < keys.size(); i++) {
            key(surface, palette, caption.legend().get(i), keys.get(i));
        }
        lines(surface, source, sourceTop, LINE, Face.SMALL, palette.muted());
    }

    private static void lines(Surface surface, List<String> lines, double top, double step, Face face, int colour) {
        for (int i = 0; i < lines.size(); i++) {
            surface.text(lines.get(i), MARGIN, face.baseline(top + (i + 0.5) * step), face, colour);
        }
    }

    private static void key(Surface surface, Palette palette, Caption.Key key, Box place) {
        Box mark = new Box(place.x(), place.centreY() - 6, MARK, 12);
        int ink = palette.ink(key.hue());
        double y = mark.centreY();
        switch (key.mark()) {
            case BOX, PILL -> {
                boolean pill = key.mark() == Caption.Mark.PILL;
                surface.fill(mark, pill ? 6 : 3, pill ? palette.background() : palette.tint(key.hue()));
                surface.outline(mark, pill ? 6 : 3, ink, 1);
            }
            case BAR -> surface.fill(mark, 0, palette.bar(key.hue()));
            case NONE -> {}
            case SOLID_BOX -> surface.fill(mark, 3, ink);
            case LINE, DASHED_LINE ->
                surface.curve(
                        new double[] {mark.x(), y, mark.x(), y, mark.right(), y, mark.right(), y},
                        ink,
                        1.3,
                        key.mark() == Caption.Mark.DASHED_LINE);
        }
        surface.text(key.meaning(), mark.right() + 6, Face.SMALL.baseline(y), Face.SMALL, palette.muted());
    }
}
