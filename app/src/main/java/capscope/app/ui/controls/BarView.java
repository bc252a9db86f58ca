package capscope.app.ui.controls;

import capscope.app.document.Bars;
import capscope.app.drawing.Face;
import capscope.app.drawing.Hue;
import capscope.app.drawing.Palette;
import java.util.List;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** A bar with its label and its figure written over it. Like a table's cell, it takes no part in styling. */
final class BarView extends Region {

    private final Rectangle track = new Rectangle();
    private final Rectangle unknown = new Rectangle();
    private final Rectangle yes = new Rectangle();

    // Subclasses, so that the theme's rule for Text does not replace their colour.
    private final Text label = new Text() {};
    private final Text figure = new Text() {};

    private Bars.Bar bar = new Bars.Bar("", "", 0, 0);

    BarView() {
        label.setFont(Fonts.of(Face.SMALL));
        figure.setFont(Fonts.of(Face.SMALL));
        getChildren().addAll(track, unknown, yes, label, figure);
        getChildren().forEach(child -> child.setManaged(false));
        setMinHeight(17);
    }

    BarView show(Bars.Bar shown, Palette palette) {
        bar = shown;
        track.setFill(CanvasSurface.colour(palette.tint(Hue.NEUTRAL)));
        unknown.setFill(CanvasSurface.colour(palette.bar(Hue.YELLOW)));
        yes.setFill(CanvasSurface.colour(palette.bar(Hue.GREEN)));
        label.setFill(CanvasSurface.colour(palette.text()));
        figure.setFill(label.getFill());
        return this;
    }

    @Override
    protected void layoutChildren() {
        track.setWidth(getWidth());
        unknown.setWidth(getWidth() * (bar.yes() + bar.unknown()));
        yes.setWidth(getWidth() * bar.yes());
        List.of(track, unknown, yes).forEach(part -> part.setHeight(getHeight()));
        double start = getWidth() - Bars.Bar.INSET - Fonts.RULER.width(bar.figure(), Face.SMALL);
        label.setText(Fonts.RULER.shorten(bar.label(), Face.SMALL, start - Bars.Bar.INSET - 3));
        figure.setText(bar.figure());
        label.setX(Bars.Bar.INSET);
        figure.setX(start);
        label.setY(Math.rint(Face.SMALL.baseline(getHeight() / 2)));
        figure.setY(label.getY());
    }
}
