package capscope.data.devices;

import capscope.data.io.JsonNode;
import capscope.graph.text.InputException;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.reach.Platform;
import capscope.graph.vulkan.rules.Statements;
import capscope.graph.vulkan.rules.VulkanRegistry;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Profile JSON from any number of files, whose profiles may inherit from one another. */
final class Profiles {
    private record Profile(String name, String file, JsonNode root) {
        JsonNode body() {
            return root.get("profiles").get(name);
        }
    }

    /** As in "AMD Radeon RX Vega 64 driver 0.2.1911 on Osx 10.15". */
    private static final Pattern GPUINFO_LABEL = Pattern.compile(" driver \\S+ on (\\S+)");

    private final VulkanRegistry vulkan;
    private final Map<String, ReportFile> files = new ConcurrentHashMap<>();

    Profiles(VulkanRegistry vulkan) {
        this.vulkan = vulkan;
    }

    static boolean accepts(JsonNode root) {
        return root.get("profiles").members().values().stream()
                .anyMatch(profile -> profile.get("capabilities").isArray()
                        || profile.get("profiles").isArray());
    }

    /** Makes a file's profiles available as parents. It is read again if one is needed, so that thousands take no room. */
    void register(ReportFile file, JsonNode root) {
        root.get("profiles").members().keySet().forEach(name -> files.putIfAbsent(name, file));
    }

    private @Nullable Profile elsewhere(String name) {
        ReportFile file = files.get(name);
        return file == null ? null : new Profile(name, file.name(), Shapes.json(file.name(), file.text()));
    }

    /** A profile that lacks a parent or a block is reported, and kept with all that these might provide as unknown. */
    List<PartialDevice> devices(String file, JsonNode root, Consumer<InputException> onError) {
        List<PartialDevice> devices = new ArrayList<>();
        for (String name : root.get("profiles").members().keySet()) {
            Set<String> absent = new LinkedHashSet<>();
            List<Profile> lineage = lineage(new Profile(name, file, root), absent);
            PartialDevice draft = new PartialDevice(vulkan);
            // Ancestors go first, so that a profile's own name and version win.
            for (int i = lineage.size() - 1; i >= 0; i--) {
                addOwn(lineage.get(i), draft, absent);
            }
            draft.listsAllExtensions = absent.isEmpty();
            if (!absent.isEmpty()) {
                draft.statements.forgetDenials();
                onError.accept(new InputException(file + ": " + name + " needs " + Prose.some(List.copyOf(absent), 5)
                        + ", which the files given do not hold; what is defined there counts as unknown"));
            }
            String label = lineage.get(0).body().get("label").text();
            draft.asProfile(name.isBlank() ? file : name, label);
            Matcher system = GPUINFO_LABEL.matcher(label);
            draft.platform = Platform.ofSystem(name.startsWith("VP_GPUINFO") && system.find() ? system.group(1) : "");
            devices.add(draft);
        }
        return devices;
    }

    /** The profile, then its ancestors, each once even if they form a cycle. A parent in the same file wins. */
    private List<Profile> lineage(Profile profile, Set<String> absent) {
        List<Profile> lineage = new ArrayList<>(List.of(profile));
        Set<String> seen = new HashSet<>(Set.of(profile.name()));
        for (int next = 0; next < lineage.size(); next++) {
            Profile child = lineage.get(next);
            for (JsonNode mention : child.body().get("profiles").elements()) {
                Profile sibling = new Profile(mention.text(), child.file(), child.root());
                Profile parent = sibling.body().isObject() ? sibling : elsewhere(mention.text());
                if (parent == null) {
                    absent.add("the parent profile " + mention.text());
                } else if (seen.add(parent.name())) {
                    lineage.add(parent);
                }
            }
        }
        return lineage;
    }

    private void addOwn(Profile profile, PartialDevice draft, Set<String> absent) {
        for (JsonNode entry : profile.body().get("capabilities").elements()) {
            if (!entry.isArray()) {
                addBlock(profile, entry, draft, absent);
                continue;
            }
            Statements shared = null;
            for (JsonNode name : entry.elements()) {
                PartialDevice alternative = new PartialDevice(vulkan);
                addBlock(profile, name, alternative, absent);
                if (shared == null) {
                    shared = alternative.statements;
                } else {
                    shared.retainShared(alternative.statements);
                }
            }
            if (shared != null) {
                draft.statements.addAll(shared);
            }
        }
        draft.setVersion(profile.body().get("api-version").text());
    }

    private static void addBlock(Profile profile, JsonNode name, PartialDevice draft, Set<String> absent) {
        JsonNode block = profile.root().get("capabilities").get(name.text());
        if (!block.isObject()) {
            absent.add("the block " + name.text());
        }
        block.get("extensions").members().keySet().forEach(draft.statements::addExtension);
        draft.addStructs(block.get("features"));
        draft.addStructs(block.get("properties"));
    }
}
