package capscope.app.drawing;

import capscope.graph.text.InputException;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Paints with Java2D, which needs no display. */
public final class BitmapSurface implements Surface {
    private static final Map<Face.Family, Font> FAMILIES = new ConcurrentHashMap<>();
    private static final Map<Face, Font> FONTS = new ConcurrentHashMap<>();

    private final Graphics2D graphics;

    BitmapSurface(Graphics2D graphics) {
        this.graphics = graphics;
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    /** The ruler for pictures that go to a file. */
    public static Ruler ruler() {
        FontRenderContext context = new FontRenderContext(null, true, true);
        return new Ruler((character, face) ->
                font(character, face).getStringBounds(character, context).getWidth());
    }

    /** The bundled fonts lack some scripts that a file's or a device's name may use; the system's fonts have them. */
    private static Font font(String text, Face face) {
        Font font = FONTS.computeIfAbsent(
                face,
                unused -> FAMILIES.computeIfAbsent(face.family(), BitmapSurface::load)
                        .deriveFont((float) face.size()));
        return font.canDisplayUpTo(text) < 0
                ? font
                : new Font(Font.SANS_SERIF, Font.PLAIN, 1).deriveFont((float) face.size());
    }

    private static Font load(Face.Family family) {
        try (InputStream file = family.open()) {
            return Font.createFont(Font.TRUETYPE_FONT, file);
        } catch (IOException | FontFormatException failure) {
            throw new InputException(
                    "cannot load fonts for the picture; on Linux, install fontconfig (" + failure.getMessage() + ")",
                    failure);
        }
    }

    @Override
    public void fill(Box box, double radius, int colour) {
        graphics.setColor(new Color(colour));
        graphics.fill(shape(box, radius));
    }

    @Override
    public void outline(Box box, double radius, int colour, double lineWidth) {
        graphics.setColor(new Color(colour));
        graphics.setStroke(new BasicStroke((float) lineWidth));
        graphics.draw(shape(box, radius));
    }

    private static Shape shape(Box box, double radius) {
        return radius == 0
                ? new Rectangle2D.Double(box.x(), box.y(), box.width(), box.height())
                : new RoundRectangle2D.Double(box.x(), box.y(), box.width(), box.height(), radius * 2, radius * 2);
    }

    @Override
    public void curve(double[] points, int colour, double lineWidth, boolean dashed) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 6) {
            path.curveTo(points[i], points[i + 1], points[i + 2], points[i + 3], points[i + 4], points[i + 5]);
        }
        graphics.setColor(new Color(colour));
        graphics.setStroke(new BasicStroke(
                (float) lineWidth,
                BasicStroke.CAP_BUTT,
                BasicStroke.JOIN_ROUND,
                1,
                dashed ? new float[] {5, 3} : null,
                0));
        graphics.draw(path);
    }

    @Override
    public void polygon(double[] points, int colour) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            path.lineTo(points[i], points[i + 1]);
        }
        graphics.setColor(new Color(colour));
        graphics.fill(path);
    }

    @Override
    public void text(String text, double x, double baseline, Face face, int colour) {
        graphics.setColor(new Color(colour));
        graphics.setFont(font(text, face));
        graphics.drawString(text, (float) x, (float) baseline);
    }

    @Override
    public void translate(double dx, double dy) {
        graphics.translate(dx, dy);
    }
}
