package capscope.app.drawing;

/** The light and the dark colours, as opaque 0xRRGGBB. Every ink meets WCAG AA on the background and on its own tint. */
public enum Palette {
    LIGHT(0xffffff, 0xf6f8fa, 0x1f2328, 0xd1d9e0),
    DARK(0x0d1117, 0x161b22, 0xe6edf3, 0x363d47);

    private final int background;
    private final int panel;
    private final int text;
    private final int border;

    Palette(int background, int panel, int text, int border) {
        this.background = background;
        this.panel = panel;
        this.text = text;
        this.border = border;
    }

    /** Also the colour of text on a shape that is filled with ink. */
    public int background() {
        return background;
    }

    public int panel() {
        return panel;
    }

    public int text() {
        return text;
    }

    public int muted() {
        return ink(Hue.NEUTRAL);
    }

    public int border() {
        return border;
    }

    public int accent() {
        return ink(Hue.BLUE);
    }

    /** For text, lines and solid shapes. */
    public int ink(Hue hue) {
        return hue.rgb(this == DARK);
    }

    /** For the fill of a card or a node. */
    public int tint(Hue hue) {
        return this == DARK ? faded(ink(hue), 0.17) : faded(hue.rgb(true), hue == Hue.NEUTRAL ? 0.15 : 0.22);
    }

    /** For a bar, which stands out from a neutral tint and may have text on it. */
    public int bar(Hue hue) {
        return hue == Hue.NEUTRAL ? tint(hue) : this == DARK ? faded(ink(hue), 0.4) : faded(hue.rgb(true), 0.55);
    }

    /** For the fill of a large area. */
    public int wash(Hue hue) {
        return faded(hue.rgb(true), this == DARK ? 0.06 : 0.08);
    }

    /** A colour mixed into the background; strength 1 leaves it as it is. */
    public int faded(int rgb, double strength) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |=
                    (int) Math.round(((rgb >> shift) & 255) * strength + ((background >> shift) & 255) * (1 - strength))
                            << shift;
        }
        return mixed;
    }

    public static String hex(int rgb) {
        return "#" + Integer.toHexString(rgb | 1 << 24).substring(1);
    }
}
