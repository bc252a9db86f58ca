package capscope.graph.modules;

import capscope.graph.spirv.SlangLinks;
import capscope.graph.spirv.SpirvVersion;
import capscope.graph.text.Prose;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/**
 * What a module declares and needs.
 *
 * @param capabilities as declared, under their current names; a number for one that the grammar lacks
 * @param usage for each declared capability and extension
 * @param undeclared the capabilities, extensions and version that the contents need and the module lacks, each with its cause
 * @param lowest the least that the contents need; it keeps whatever is undetermined
 */
public record ShaderModule(
        String file,
        int version,
        List<EntryPoint> entryPoints,
        List<String> capabilities,
        List<String> extensions,
        Map<String, Usage> usage,
        List<String> undeclared,
        SlangLinks.Declared lowest,
        List<String> notes) {

    public SlangLinks.Declared declared() {
        return new SlangLinks.Declared(version, capabilities, extensions);
    }

    /** What a device must offer to run them all. Its file is their count. */
    public static ShaderModule together(List<ShaderModule> modules) {
        Map<String, Usage> usage = new LinkedHashMap<>();
        modules.forEach(module -> module.usage.forEach((name, use) -> usage.merge(name, use, Usage::with)));
        return new ShaderModule(
                Prose.count(modules.size(), "module"),
                highest(modules, ShaderModule::version),
                union(modules, ShaderModule::entryPoints),
                union(modules, ShaderModule::capabilities),
                union(modules, ShaderModule::extensions),
                Collections.unmodifiableMap(usage),
                union(modules, ShaderModule::undeclared),
                new SlangLinks.Declared(
                        highest(modules, module -> module.lowest.version()),
                        union(modules, module -> module.lowest.capabilities()),
                        union(modules, module -> module.lowest.extensions())),
                union(modules, ShaderModule::notes));
    }

    private static int highest(List<ShaderModule> modules, ToIntFunction<ShaderModule> version) {
        return modules.stream().mapToInt(version).max().orElse(SpirvVersion.FIRST);
    }

    private static <T> List<T> union(List<ShaderModule> modules, Function<ShaderModule, List<T>> part) {
        Set<T> all = new LinkedHashSet<>();
        modules.forEach(module -> all.addAll(part.apply(module)));
        return List.copyOf(all);
    }
}
