package capscope.app.drawing.diagram;

import capscope.app.drawing.Hue;

/** A tinted band that holds related vertices. Lanes are stacked by {@code order}, which tells them apart. */
public record Lane(int order, String title, Hue hue) {}
