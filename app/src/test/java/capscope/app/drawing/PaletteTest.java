package capscope.app.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PaletteTest {
    private static final double WCAG_AA = 4.5;

    @Test
    void contrastFollowsTheWcagFormula() {
        assertThat(contrast(0x000000, 0xffffff)).isBetween(20.99, 21.01);
        assertThat(contrast(0x777777, 0xffffff)).isBetween(4.47, 4.49);
    }

    @Test
    void everyTextColourIsReadableOnItsBackgrounds() {
        List<String> faint = new ArrayList<>();
        for (Palette palette : Palette.values()) {
            for (Hue hue : Hue.values()) {
                for (int ground :
                        List.of(palette.background(), palette.panel(), palette.tint(hue), palette.wash(hue))) {
                    for (int text : List.of(palette.text(), palette.muted(), palette.accent(), palette.ink(hue))) {
                        if (contrast(text, ground) < WCAG_AA) {
                            faint.add(palette + ": " + Palette.hex(text) + " on " + Palette.hex(ground));
                        }
                    }
                }
            }
        }
        assertThat(faint).isEmpty();
    }

    private static double contrast(int one, int other) {
        double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    private static double luminance(int rgb) {
        return 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8) + 0.0722 * linear(rgb);
    }

    private static double linear(int channel) {
        double value = (channel & 255) / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }
}
