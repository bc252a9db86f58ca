package capscope.graph.vulkan.devices;

import capscope.graph.definitions.LaterChange;
import capscope.graph.sets.Band;
import capscope.graph.sets.Bits;
import capscope.graph.slang.requirements.Formula;
import capscope.graph.slang.requirements.Outdated;
import capscope.graph.slang.requirements.Support;
import capscope.graph.spirv.grammar.Grammar;
import capscope.graph.spirv.grammar.Item;
import capscope.graph.spirv.grammar.SlangLinks;
import capscope.graph.spirv.grammar.SpirvHeader;
import capscope.graph.support.Scope;
import capscope.graph.vulkan.rules.Demand;
import capscope.graph.vulkan.rules.Extent;
import capscope.graph.vulkan.rules.ModuleNeeds;
import capscope.graph.vulkan.rules.Registry;
import capscope.graph.vulkan.rules.Rule;
import capscope.graph.vulkan.rules.Verdict;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What a Slang formula asks of a Vulkan device.
 *
 * @param parts what it declares on SPIR-V, with the stages that do; none if it has no SPIR-V cell in the scope
 * @param outdated what later releases changed of it on SPIR-V
 * @param unrestricted whether Slang says nothing of it on SPIR-V
 * @param features the Vulkan features that it needs and no capability shows
 */
public record FeatureNeeds(
        Scope scope,
        Map<SpirvHeader, Bits> parts,
        List<LaterChange> outdated,
        boolean unrestricted,
        List<String> features) {
    public static FeatureNeeds of(Scope scope, Grammar grammar, Formula formula) {
        int spirv = scope.space().targets().positionOf("spirv");
        if (spirv < 0) {
            return new FeatureNeeds(scope, Map.of(), List.of(), false, List.of());
        }
        Map<SpirvHeader, Bits> parts = new LinkedHashMap<>();
        for (Band band : formula.set()
                .spelledOut()
                .restrictedTo(Bits.of(spirv), scope.stages())
                .bands(spirv)) {
            parts.merge(SlangLinks.declared(scope.catalogue(), grammar, band.atoms()), band.stages(), Bits::or);
        }
        return new FeatureNeeds(
                scope,
                parts,
                Outdated.on(scope, formula, spirv),
                Support.isUnrestricted(scope, formula, spirv),
                List.of());
    }

    public FeatureNeeds with(List<String> vulkanFeatures) {
        return new FeatureNeeds(scope, parts, outdated, unrestricted, vulkanFeatures);
    }

    /** For each part. */
    public List<List<Criterion>> criteria(Registry registry) {
        List<Criterion> further = features.stream()
                .<Criterion>map(name -> new Criterion.AtRuntime(new Demand(
                        new Rule(List.of(name), registry.names().find(name), List.of(), "the feature"), Extent.NONE)))
                .toList();
        return parts.keySet().stream()
                .map(part -> Stream.concat(
                                byCapabilities(registry, Criterion.of(registry, ModuleNeeds.in(scope, part))),
                                further.stream())
                        .toList())
                .toList();
    }

    /** Where vk.xml has a row for a capability and none for its extension, the capability decides. */
    private static Stream<Criterion> byCapabilities(Registry registry, List<Criterion> criteria) {
        List<String> covered = criteria.stream()
                .flatMap(each -> each instanceof Criterion.Capability capability
                        ? Stream.ofNullable(registry.grammar().find(Item.CAPABILITY, capability.name()))
                        : Stream.<Item>empty())
                .filter(item -> !registry.ways(item).isEmpty())
                .flatMap(item -> item.extensions().stream())
                .filter(name -> !registry.vulkan().rows().containsKey(name))
                .toList();
        return criteria.stream()
                .filter(each -> !(each instanceof Criterion.Extension extension && covered.contains(extension.name())));
    }

    /** False where the parts do not tell what a device needs, so that no verdict can follow from them. */
    public boolean isSettled() {
        return outdated.isEmpty() && !unrestricted;
    }

    /** A fit for each verdict that some stage gets, worst first. */
    public List<Fit> fits(DeviceSupport device) {
        Map<Verdict, Fit> byVerdict = new TreeMap<>(Comparator.reverseOrder());
        criteria(device.registry()).stream().map(device::fit).forEach(fit -> byVerdict.putIfAbsent(fit.verdict(), fit));
        return List.copyOf(byVerdict.values());
    }
}
