package capscope.graph.scan;

/** Why some source could not be read. */
public record Trouble(Place place, String reason) {
    @Override
    public String toString() {
        return place + ": " + reason;
    }
}
