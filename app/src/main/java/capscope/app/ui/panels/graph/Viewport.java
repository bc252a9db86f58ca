package capscope.app.ui.panels.graph;

import capscope.app.drawing.Box;
import capscope.app.drawing.diagram.Drawing;
import capscope.app.drawing.diagram.Placed;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Point2D;
import javafx.scene.layout.Region;

/** Pan and zoom: a point of the drawing appears at {@code point * zoom + offset}. */
final class Viewport {
    static final double STEP = 1.2;
    static final double MARGIN = 10;
    private static final double LEAST = 0.05;
    private static final double MOST = 4;
    private static final double LEAST_LEGIBLE = 0.7;
    private static final double MOST_FITTED = 1.15;

    final DoubleProperty zoom = new SimpleDoubleProperty(1);
    final DoubleProperty x = new SimpleDoubleProperty();
    final DoubleProperty y = new SimpleDoubleProperty();
    private final Region view;

    /** Until the user pans or zooms, the drawing is fitted again whenever the view changes size. */
    private boolean touched;

    Viewport(Region view) {
        this.view = view;
    }

    boolean isTouched() {
        return touched;
    }

    Point2D toDrawing(double viewX, double viewY) {
        return new Point2D((viewX - x.get()) / zoom.get(), (viewY - y.get()) / zoom.get());
    }

    Box toView(Box box) {
        double scale = zoom.get();
        return new Box(box.x() * scale + x.get(), box.y() * scale + y.get(), box.width() * scale, box.height() * scale);
    }

    void pan(double dx, double dy) {
        touched = true;
        x.set(x.get() + dx);
        y.set(y.get() + dy);
    }

    /** Pans, but not past the drawing's edges. */
    void scroll(Drawing drawing, double dx, double dy) {
        Box box = toView(new Box(0, 0, drawing.width(), drawing.height())).grown(MARGIN);
        pan(within(dx, view.getWidth() - box.right(), -box.x()), within(dy, view.getHeight() - box.bottom(), -box.y()));
    }

    private static double within(double step, double least, double most) {
        return Math.max(Math.min(0, least), Math.min(Math.max(0, most), step));
    }

    void zoomAbout(double factor, double viewX, double viewY) {
        Point2D fixed = toDrawing(viewX, viewY);
        zoom.set(Math.max(LEAST, Math.min(MOST, zoom.get() * factor)));
        pan(viewX - fixed.getX() * zoom.get() - x.get(), viewY - fixed.getY() * zoom.get() - y.get());
    }

    void zoomBy(double factor) {
        zoomAbout(factor, view.getWidth() / 2, view.getHeight() / 2);
    }

    /** Shows the whole drawing, however small that makes it. */
    void fit(Drawing drawing) {
        centre(drawing, Math.max(LEAST, fitting(drawing)));
        touched = true;
    }

    /** Shows as much as stays legible, with the root in view; a drawing with no root starts at its top, at full size. */
    void open(Drawing drawing) {
        Optional<Placed> root = drawing.nodes().values().stream()
                .filter(node -> node.vertex().root())
                .findFirst();
        if (root.isPresent()) {
            centre(drawing, Math.max(LEAST_LEGIBLE, fitting(drawing)));
            reveal(root.get().box());
        } else {
            zoom.set(1);
            x.set(MARGIN);
            y.set(MARGIN);
        }
        touched = false;
    }

    /** Pans no further than it takes to bring a part of the drawing into view. */
    void reveal(Box part) {
        Box box = toView(part).grown(MARGIN);
        pan(
                Math.max(-box.x(), Math.min(0, view.getWidth() - box.right())),
                Math.max(-box.y(), Math.min(0, view.getHeight() - box.bottom())));
    }

    /** If none of these parts is in view, scrolls to the first. */
    void revealAny(Drawing drawing, List<Box> parts) {
        Box visible = new Box(0, 0, view.getWidth(), view.getHeight());
        if (!parts.isEmpty() && parts.stream().noneMatch(part -> toView(part).intersects(visible))) {
            scroll(drawing, 0, view.getHeight() / 4 - toView(parts.get(0)).y());
            reveal(parts.get(0));
        }
    }

    private double fitting(Drawing drawing) {
        return Math.min(
                MOST_FITTED,
                Math.min(
                        (view.getWidth() - MARGIN) / Math.max(1, drawing.width()),
                        (view.getHeight() - MARGIN) / Math.max(1, drawing.height())));
    }

    private void centre(Drawing drawing, double scale) {
        zoom.set(scale);
        x.set((view.getWidth() - drawing.width() * scale) / 2);
        y.set((view.getHeight() - drawing.height() * scale) / 2);
    }
}
