package capscope.app.answers.reach;

import capscope.app.drawing.Box;
import capscope.app.drawing.Face;
import capscope.app.drawing.Palette;
import capscope.app.drawing.Picture;
import capscope.app.drawing.Ruler;
import capscope.app.drawing.Surface;
import capscope.graph.vulkan.reach.Audience;
import capscope.graph.vulkan.reach.Platform;
import capscope.graph.vulkan.reach.Reach;
import capscope.graph.vulkan.reach.Share;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A panel for each platform: its share in large type, and a bar for each of its main vendors. */
public final class ReachChart implements Picture {
    private static final double GAP = 22;
    private static final double NARROWEST = 118;
    private static final double WIDEST = 320;
    private static final double HEAD = 102;
    private static final double VENDOR = 22;
    private static final double BAR = 18;
    private static final int MOST_VENDORS = 5;

    private record Panel(Platform platform, Share share, Map<String, Share> vendors) {}

    private final List<Panel> panels = new ArrayList<>();
    private final Ruler ruler;
    private final double width;
    private final int columns;
    private final double bandHeight;

    public ReachChart(Reach reach, Ruler ruler, double width) {
        this.ruler = ruler;
        this.width = width;
        reach.byPlatform()
                .forEach((platform, share) -> panels.add(new Panel(platform, share, main(reach.byVendor(platform)))));
        columns = Math.max(1, Math.min(panels.size(), (int) ((width + GAP) / (NARROWEST + GAP))));
        bandHeight = HEAD
                + VENDOR
                        * panels.stream()
                                .mapToInt(panel -> panel.vendors.size())
                                .max()
                                .orElse(0)
                + 8;
    }

    private static Map<String, Share> main(Map<String, Share> vendors) {
        Map<String, Share> shown = new LinkedHashMap<>();
        vendors.forEach((vendor, share) -> shown.merge(
                vendors.size() > MOST_VENDORS && shown.size() >= MOST_VENDORS - 1 ? Audience.OTHER_VENDORS : vendor,
                share,
                (a, b) -> new Share(a.models() + b.models(), a.yes() + b.yes(), a.no() + b.no())));
        return shown;
    }

    /** For a screen reader. */
    public String inWords() {
        return panels.stream()
                .map(panel -> panel.platform.label() + " " + Shares.figure(panel.share))
                .collect(Collectors.joining("; "));
    }

    @Override
    public double width() {
        return width;
    }

    @Override
    public double height() {
        return Math.ceil((double) panels.size() / columns) * bandHeight;
    }

    @Override
    public void paint(Surface surface, Palette palette, Box visible) {
        double room = Math.floor(Math.min(WIDEST, (width + GAP) / columns - GAP));
        for (int i = 0; i < panels.size(); i++) {
            int band = i / columns;
            paint(surface, palette, panels.get(i), i % columns * (room + GAP), band * bandHeight, room);
        }
    }

    private void paint(Surface surface, Palette palette, Panel panel, double x, double y, double room) {
        Share share = panel.share;
        surface.text(panel.platform.label(), x, Face.STRONG.baseline(y + 9), Face.STRONG, palette.text());
        Face large = ruler.width(Shares.percent(share), Face.SLIDE) > room ? Face.TITLE : Face.SLIDE;
        surface.text(Shares.percent(share), x, Face.SLIDE.baseline(y + 35), large, palette.text());
        Shares.bar("", "", share).paint(surface, palette, new Box(x, y + 54, room, 10));
        boolean open = share.unknown() == share.models();
        String count = (open ? "" : Shares.number(share.yes()) + " of ") + Shares.models(share.models());
        surface.text(
                ruler.width(count, Face.SMALL) > room + GAP - 4 ? count.replace("GPU ", "") : count,
                x,
                Face.SMALL.baseline(y + 75),
                Face.SMALL,
                palette.muted());
        if (share.unknown() > 0 && !open) {
            surface.text(
                    Shares.number(share.unknown()) + " unknown",
                    x,
                    Face.SMALL.baseline(y + 90),
                    Face.SMALL,
                    palette.muted());
        }
        double top = y + HEAD;
        for (Map.Entry<String, Share> vendor : panel.vendors.entrySet()) {
            Share part = vendor.getValue();
            Shares.bar(vendor.getKey(), Shares.hedged(part) + " of " + Shares.number(part.models()), part)
                    .paintWithWords(surface, palette, new Box(x, top, room, BAR), ruler);
            top += VENDOR;
        }
    }
}
