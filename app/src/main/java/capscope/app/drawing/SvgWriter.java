package capscope.app.drawing;

import java.util.StringJoiner;

/** Writes a picture as one SVG file that refers to nothing outside itself. */
public final class SvgWriter implements Surface {
    private final StringBuilder svg = new StringBuilder();
    private final Ruler ruler;
    private double originX;
    private double originY;

    private SvgWriter(Ruler ruler) {
        this.ruler = ruler;
    }

    /** {@code ruler} is the one that laid the picture out: text is held to its widths, whichever font shows it. */
    public static String write(Picture picture, String title, Palette palette, Ruler ruler) {
        SvgWriter writer = new SvgWriter(ruler);
        Box whole = new Box(0, 0, Math.ceil(picture.width()), Math.ceil(picture.height()));
        writer.svg.append("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\"");
        writer.set("width", whole.width()).set("height", whole.height());
        writer.set("viewBox", "0 0 " + number(whole.width()) + " " + number(whole.height()));
        writer.svg
                .append(" xml:space=\"preserve\">\n<title>")
                .append(escape(title))
                .append("</title>\n");
        picture.paint(writer, palette, whole);
        return writer.svg.append("</svg>\n").toString();
    }

    @Override
    public void fill(Box box, double radius, int colour) {
        rectangle(box, radius).set("fill", Palette.hex(colour)).close();
    }

    @Override
    public void outline(Box box, double radius, int colour, double lineWidth) {
        rectangle(box, radius).stroke(colour, lineWidth).close();
    }

    @Override
    public void curve(double[] points, int colour, double lineWidth, boolean dashed) {
        open("path").set("d", "M" + pairs(points, 0, 2) + "C" + pairs(points, 2, points.length));
        if (dashed) {
            set("stroke-dasharray", "5 3");
        }
        stroke(colour, lineWidth).close();
    }

    @Override
    public void polygon(double[] points, int colour) {
        open("polygon")
                .set("points", pairs(points, 0, points.length))
                .set("fill", Palette.hex(colour))
                .close();
    }

    @Override
    public void text(String text, double x, double baseline, Face face, int colour) {
        open("text").set("x", originX + x).set("y", originY + baseline).set("fill", Palette.hex(colour));
        set("font-family", face.family().css())
                .set("font-size", face.size())
                .set("font-weight", face.family().weight());
        set("textLength", ruler.width(text, face)).set("lengthAdjust", "spacingAndGlyphs");
        svg.append('>').append(escape(text)).append("</text>\n");
    }

    @Override
    public void translate(double dx, double dy) {
        originX += dx;
        originY += dy;
    }

    private SvgWriter rectangle(Box box, double radius) {
        open("rect").set("x", originX + box.x()).set("y", originY + box.y());
        return set("width", box.width()).set("height", box.height()).set("rx", radius);
    }

    private SvgWriter stroke(int colour, double lineWidth) {
        return set("fill", "none").set("stroke", Palette.hex(colour)).set("stroke-width", lineWidth);
    }

    private SvgWriter open(String element) {
        svg.append('<').append(element);
        return this;
    }

    private SvgWriter set(String attribute, double value) {
        return set(attribute, number(value));
    }

    private SvgWriter set(String attribute, String value) {
        svg.append(' ').append(attribute).append("=\"").append(value).append('"');
        return this;
    }

    private void close() {
        svg.append("/>\n");
    }

    private String pairs(double[] points, int from, int to) {
        StringJoiner pairs = new StringJoiner(" ");
        for (int i = from; i < to; i += 2) {
            pairs.add(number(originX + points[i]) + "," + number(originY + points[i + 1]));
        }
        return pairs.toString();
    }

    private static String number(double value) {
        long hundredths = Math.round(value * 100);
        return hundredths % 100 == 0 ? Long.toString(hundredths / 100) : Double.toString(hundredths / 100.0);
    }

    private static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        text.codePoints().forEach(character -> {
            switch (character) {
                case '&' -> escaped.append("&amp;");
                case '<' -> escaped.append("&lt;");
                case '>' -> escaped.append("&gt;");
                case '\t', '\n', '\r' -> escaped.append(' ');
                default -> escaped.appendCodePoint(isAllowedInXml(character) ? character : 0xfffd);
            }
        });
        return escaped.toString();
    }

    private static boolean isAllowedInXml(int character) {
        return (character >= 0x20 && character < 0xd800)
                || (character >= 0xe000 && character < 0xfffe)
                || character > 0xffff;
    }
}
