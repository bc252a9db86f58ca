package capscope.app.cli;

import capscope.data.registry.Registries;
import capscope.graph.definitions.Lazy;
import capscope.graph.text.InputException;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.rules.ItemIndex;
import capscope.graph.vulkan.rules.Registry;
import capscope.graph.vulkan.rules.VulkanVersion;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that picks the SPIR-V and Vulkan registries. */
final class SdkOption {
    @Option(
            names = "--sdk",
            paramLabel = "FOLDER",
            description = "Use this Vulkan SDK's registries in place of the built-in ones.")
    @Nullable
    String sdk;

    final Lazy<Registry> registry =
            new Lazy<>(() -> sdk == null ? Registries.builtIn() : Registries.ofSdk(Path.of(sdk)));

    final Lazy<ItemIndex> items = new Lazy<>(() -> new ItemIndex(registry.get()));

    VulkanVersion version(String option, String text) {
        Set<VulkanVersion> known = registry.get().vulkan().mandatory().keySet();
        VulkanVersion version = VulkanVersion.parse(text);
        if (version == null || !known.contains(version)) {
            throw new InputException(option + " takes a Vulkan version, not '" + text + "'; choose "
                    + Prose.or(known.stream().map(VulkanVersion::toString).toList()));
        }
        return version;
    }
}
