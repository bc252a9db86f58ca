package capscope.app.drawing;

import capscope.graph.sets.Space;
import java.util.List;
import java.util.Locale;

/** The colours that carry a meaning: one for each target, and three for verdicts. */
public enum Hue {
    NEUTRAL(0x59636e, 0xa5aeb9),
    BLUE(0x0860ca, 0x6cb2ff),
    GREEN(0x17702f, 0x56d364),
    ORANGE(0xa84300, 0xffa657),
    PURPLE(0x7444cf, 0xc8a2ff),
    TEAL(0x066d77, 0x45cdd3),
    PINK(0xae2f7d, 0xff9bce),
    OLIVE(0x5c6a0b, 0xbccb52),
    BROWN(0x7d5637, 0xd4ae8c),
    INDIGO(0x4a4fc4, 0xa8b0ff),
    YELLOW(0x7d5500, 0xe8bb4a),
    RED(0xbe1c28, 0xff9089);

    private static final List<Hue> SPARE = List.of(PINK, OLIVE, BROWN, INDIGO);

    private final int onLight;
    private final int onDark;

    Hue(int onLight, int onDark) {
        this.onLight = onLight;
        this.onDark = onDark;
    }

    /** By the target's exact name, so that it keeps its colour from one Slang version to the next. */
    public static Hue ofTarget(String name) {
        return switch (name) {
            case "hlsl" -> BLUE;
            case "glsl" -> GREEN;
            case "spirv" -> ORANGE;
            case "metal" -> PURPLE;
            case "cuda" -> TEAL;
            case "wgsl" -> PINK;
            case "c" -> BROWN;
            case "cpp" -> INDIGO;
            case "llvm" -> OLIVE;
            default -> SPARE.get(Math.floorMod(name.hashCode(), SPARE.size()));
        };
    }

    /** Neutral for -1. */
    public static Hue ofTarget(Space space, int target) {
        return target < 0 ? NEUTRAL : ofTarget(space.targets().name(target));
    }

    public String styleClass() {
        return "hue-" + name().toLowerCase(Locale.ROOT);
    }

    int rgb(boolean dark) {
        return dark ? onDark : onLight;
    }
}
