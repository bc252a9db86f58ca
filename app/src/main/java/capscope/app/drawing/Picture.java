package capscope.app.drawing;

/** Something of a known size that can paint itself. */
public interface Picture {
    double width();

    double height();

    /** Paints at least what lies within {@code visible}. */
    void paint(Surface surface, Palette palette, Box visible);
}
