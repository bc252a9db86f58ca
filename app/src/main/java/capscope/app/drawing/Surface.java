package capscope.app.drawing;

/** Something to paint on: the window's canvas, a bitmap or an SVG file. Colours are 0xRRGGBB. */
public interface Surface {
    void fill(Box box, double radius, int colour);

    void outline(Box box, double radius, int colour, double lineWidth);

    /** Cubic curves: a start point, then two control points and an end point for each, as x and y in turn. */
    void curve(double[] points, int colour, double lineWidth, boolean dashed);

    /** A filled polygon, as x and y in turn. */
    void polygon(double[] points, int colour);

    void text(String text, double x, double baseline, Face face, int colour);

    /** Moves the origin for all that follows. */
    void translate(double dx, double dy);
}
