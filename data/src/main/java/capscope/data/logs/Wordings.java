package capscope.data.logs;

import capscope.graph.explain.LogMessage;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the wordings that may start at a position, by its first few characters. The first that matches counts. */
final class Wordings {
    enum Role {
        MESSAGE,
        /** A turn of phrase, which is no message where the layer quotes the specification. */
        PHRASE,
        /** A turn of phrase that other programs use too, so that it counts only within a message of the layer. */
        LAYER_PHRASE,
        /** A likely cause, which holds unless the same diagnostic goes on to name one. */
        GUESS,
        /** Names what a runtime rule asks for, in case the rule is not known. */
        UNSUPPORTED,
        USE,
        DEFINITION,
        ATTRIBUTE_FOLLOWS,
        ATTRIBUTE,
        /** The start of a compiler's diagnostic, which ends the notes of the one before. */
        DIAGNOSTIC,
        /** A diagnostic that once had the code of a capability error. */
        NAMESAKE,
        VUID,
        /** The Vulkan command that a message of the layer starts with. */
        COMMAND,
        SPECIFICATION
    }

    /** @param implied fields that the wording means without naming them */
    record Entry(Role role, LogMessage.@Nullable Type type, Wording wording, Map<String, String> implied) {}

    /** How many characters pick the wordings to try. No first literal is shorter. */
    static final int KEY_LENGTH = 5;

    private static final int SLOT_BITS = 13;
    private static final Entry[][] SLOTS = new Entry[1 << SLOT_BITS][];

    static {
        Arrays.fill(SLOTS, new Entry[0]);
        SlangWordings.addAll();
        VulkanWordings.addAll();
        ToolWordings.addAll();
    }

    private Wordings() {}

    static void add(LogMessage.Type type, String... templates) {
        add(Role.MESSAGE, type, templates);
    }

    static void add(Role role, String... templates) {
        add(role, null, templates);
    }

    static void add(Role role, LogMessage.@Nullable Type type, String... templates) {
        for (String template : templates) {
            put(role, type, template, Map.of());
        }
    }

    static void put(Role role, LogMessage.@Nullable Type type, String template, Map<String, String> implied) {
        Wording wording = new Wording(template);
        long key = 0;
        for (char c : wording.firstLiteral().substring(0, KEY_LENGTH).toCharArray()) {
            key = shifted(key, c);
        }
        Entry[] earlier = startingWith(key);
        Entry[] all = Arrays.copyOf(earlier, earlier.length + 1);
        all[earlier.length] = new Entry(role, type, wording, implied);
        SLOTS[slot(key)] = all;
    }

    /** The key of the last few characters, after one more. */
    static long shifted(long key, char next) {
        return (key << 8 | (next & 255)) & 0xFF_FFFF_FFFFL;
    }

    static Entry[] startingWith(long key) {
        return SLOTS[slot(key)];
    }

    private static int slot(long key) {
        return (int) ((key * 0x9E37_79B9_7F4A_7C15L) >>> (64 - SLOT_BITS));
    }
}
