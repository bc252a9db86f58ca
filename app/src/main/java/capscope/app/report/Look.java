package capscope.app.report;

import capscope.app.drawing.Palette;

/** How a picture is exported. */
public record Look(Palette palette, double scale) {
    public static final Look DEFAULT = new Look(Palette.LIGHT, 2);
}
