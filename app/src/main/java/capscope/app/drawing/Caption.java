package capscope.app.drawing;

import java.util.List;

/**
 * The words around an exported picture.
 *
 * @param subtitle the filters in force, or ""
 * @param source the version that the answers come from
 */
public record Caption(String title, String subtitle, String source, List<Key> legend) {
    /** How a key of the legend is drawn. */
    public enum Mark {
        BOX,
        SOLID_BOX,
        BAR,
        PILL,
        LINE,
        DASHED_LINE,
        /** Words alone. */
        NONE
    }

    public record Key(Mark mark, Hue hue, String meaning) {}

    public Caption filteredBy(String filter) {
        return new Caption(title, subtitle.isEmpty() ? filter : subtitle + " · " + filter, source, legend);
    }

    public Caption withLegend(List<Key> keys) {
        return new Caption(title, subtitle, source, keys);
    }
}
