package capscope.data.logs;

import capscope.graph.explain.LogMessage;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The forms in which slangc, the validation layer and spirv-val have worded each error. Slang reuses its codes, so they are no guide. */
final class Wordings {
    enum Role {
        MESSAGE,
        CALL,
        ATTRIBUTE_FOLLOWS,
        ATTRIBUTE,
        /** The start of any diagnostic, which ends the notes of the one before. */
        BOUNDARY
    }

    record Entry(Role role, LogMessage.@Nullable Type type, Wording wording) {}

    /** How many characters pick the wordings to try. No first literal is shorter. */
    static final int KEY_LENGTH = 6;

    private static final int SLOT_BITS = 14;
    private static final Entry[][] SLOTS = new Entry[1 << SLOT_BITS][];

    static {
        Arrays.fill(SLOTS, new Entry[0]);
        add(
                LogMessage.Type.PROFILE_UPGRADED,
                "'{entry}' uses additional capabilities that are not part of the specified profile '{profile}'. The profile setting is automatically updated to include these capabilities: '{capabilities}'",
                "had an implicit upgrade applied to it, atoms added: '{capabilities}'");
        add(
                LogMessage.Type.PROFILE_RESTRICTED,
                "'{entry}' uses capabilities that are not part of the specified profile '{profile}'. Missing capabilities are: '{capabilities}'");
        add(
                LogMessage.Type.UNAVAILABLE,
                "'{entry}' uses features that are not available in '{stage}' stage for '{target}'",
                "'{entry}' does not support compilation target '{target}' with stage '{stage}'",
                "'{entry}' requires capability '{capabilities}', which is incompatible with the current compilation target '{target}'",
                "'{entry}' has dependencies that are not compatible on the required compilation target '{target}'",
                "'{entry}' has dependencies that are not compatible on the required target '{target}'");
        add(
                LogMessage.Type.PROFILE_CONFLICT,
                "requires a higher target version than the explicitly requested profile '{profile}'");
        add(LogMessage.Type.SEVERAL_PROFILES, "conflicting profiles have been specified for target '{target}'");
        add(
                LogMessage.Type.STAGE_CONFLICT,
                "'{entry}' is defined for stage '{stage}', which is incompatible with the declared profile '{profile}'",
                "'{entry}' is defined for stage '{stage}', which is incompatible with the declared capability set '{capabilities}'");
        for (String user : List.of("'{function}'", "statement")) {
            for (String owner : List.of("'{owner}'s", "'{owner}''s")) {
                add(
                        LogMessage.Type.CAPABILITY_CONFLICT,
                        user + " requires capability '{capabilities}' that is conflicting with the " + owner
                                + " current capability requirement '{existing}'");
            }
        }
        add(
                LogMessage.Type.CAPABILITY_CONFLICT,
                "statement requires capability '{capabilities}' that is conflicting with the current function's capability requirement '{existing}'");
        add(
                LogMessage.Type.UNDECLARED_CAPABILITY,
                "'{function}' uses undeclared capability '{capabilities}'",
                "'{function}' is missing capability requirement declaration, the symbol is assumed to require inferred capabilities '{capabilities}'");
        add(
                LogMessage.Type.INHERITED_CAPABILITY,
                "'{function}' uses capability '{capabilities}' that is incompat",
                "'{function}' uses capability '{capabilities}' that is missing from the interface");
        add(LogMessage.Type.UNKNOWN_CAPABILITY, "unknown capability name '{name}'");
        add(LogMessage.Type.UNKNOWN_PROFILE, "unknown profile '{profile}'");
        addDeclared(LogMessage.Type.VULKAN_CAPABILITY, "Capability");
        addDeclared(LogMessage.Type.VULKAN_EXTENSION, "Extension");
        add(LogMessage.Type.VULKAN_NOT_ALLOWED, "Capability {name} is not allowed by Vulkan");
        add(
                LogMessage.Type.NOT_SPIRV_EXTENSION,
                "SPIR-V Extension {name} was declared, but this is not a SPIR-V extension");
        add(
                LogMessage.Type.VULKAN_FEATURE,
                "Shader requires extension {name} but is not enabled",
                "Shader requires {name} but is not enabled");
        add(
                LogMessage.Type.SPIRV_VERSION,
                "Invalid SPIR-V binary version {version} for target environment SPIR-V {highest} (under");
        // Without a Vulkan environment, the sentence ends after the version.
        add(
                LogMessage.Type.SPIRV_VERSION,
                "Invalid SPIR-V binary version {version} for target environment SPIR-V 1.{minor}.");
        put(Role.CALL, null, "see using of '{name}'");
        put(Role.ATTRIBUTE_FOLLOWS, null, "see declaration of 'require'");
        put(Role.ATTRIBUTE, null, "[require({arguments})");
        for (String start : List.of("error[", "warning[", "):error", "):warning")) {
            put(Role.BOUNDARY, null, start);
        }
    }

    private Wordings() {}

    private static void addDeclared(LogMessage.Type type, String kind) {
        for (String name : List.of(kind + " {name}", kind + " ({name})")) {
            add(
                    type,
                    "SPIR-V " + name + " was declared, but one of the following requirements is required ({ways})",
                    "SPIR-V " + name + " was declared, but none of the requirements");
            add(
                    LogMessage.Type.VULKAN_NOT_ALLOWED,
                    "SPIR-V " + name + " was declared that is not supported by Vulkan",
                    "SPIR-V " + name + " was declared, but that is not supported by Vulkan",
                    "SPIR-V has " + name + " declared, but this is not supported by Vulkan");
        }
    }

    private static void add(LogMessage.Type type, String... templates) {
        for (String template : templates) {
            put(Role.MESSAGE, type, template);
        }
    }

    private static void put(Role role, LogMessage.@Nullable Type type, String template) {
        Wording wording = Wording.of(template);
        long key = 0;
        for (char c : wording.literals().get(0).substring(0, KEY_LENGTH).toCharArray()) {
            key = shifted(key, c);
        }
        Entry[] earlier = startingWith(key);
        Entry[] all = Arrays.copyOf(earlier, earlier.length + 1);
        all[earlier.length] = new Entry(role, type, wording);
        SLOTS[slot(key)] = all;
    }

    /** The key of the last few characters, after one more. */
    static long shifted(long key, char next) {
        return (key << 8 | (next & 255)) & 0xFFFF_FFFF_FFFFL;
    }

    static Entry[] startingWith(long key) {
        return SLOTS[slot(key)];
    }

    private static int slot(long key) {
        return (int) ((key * 0x9E37_79B9_7F4A_7C15L) >>> (64 - SLOT_BITS));
    }
}
