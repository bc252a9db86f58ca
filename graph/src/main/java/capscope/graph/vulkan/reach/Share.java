package capscope.graph.vulkan.reach;

/** Of some GPU models, how many meet a requirement and how many do not. */
public record Share(int models, int yes, int no) {
    public int unknown() {
        return models - yes - no;
    }

    /** Rounding never makes a few into none, or most into all. */
    public static String percent(int part, int whole) {
        long rounded = Math.round(100.0 * part / whole);
        return rounded == 0 && part > 0 ? "<1%" : rounded == 100 && part < whole ? ">99%" : rounded + "%";
    }
}
