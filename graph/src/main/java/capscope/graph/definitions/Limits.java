package capscope.graph.definitions;

/** Sizes past which definitions are refused. Slang's own file is far below each. */
public final class Limits {
    public static final int NAMES = 25_000;
    public static final int MENTIONS = 500_000;
    public static final int KEYS_PER_KEYHOLE = 1_000;
    public static final int CELLS = 20_000;
    public static final int ALTERNATIVES_PER_NAME = 5_000;
    public static final int REPORTED_PROBLEMS = 200;

    /** In machine words held by all alternatives: 64 MB. */
    static final long EXPANSION_MEMORY = 8_000_000;

    /** In machine words compared: about a second. */
    static final long EXPANSION_WORK = 1_000_000_000;

    private Limits() {}
}
