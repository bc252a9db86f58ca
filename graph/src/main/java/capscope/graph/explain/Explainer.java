package capscope.graph.explain;

import capscope.graph.calculator.Calculator;
import capscope.graph.vulkan.Registry;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Gives each message of a log its cause and its fixes. */
public final class Explainer {
    private final Calculator calculator;
    private final Supplier<Registry> registry;

    /** The registry is asked for only if a log has Vulkan errors. */
    public Explainer(Calculator calculator, Supplier<Registry> registry) {
        this.calculator = calculator;
        this.registry = registry;
    }

    public List<Explanation> explain(List<LogMessage> messages) {
        SlangTerms terms = new SlangTerms(calculator.catalogue());
        ProfileErrors profiles = new ProfileErrors(terms);
        DeclarationErrors declarations = new DeclarationErrors(terms);
        UnavailableErrors unavailable = new UnavailableErrors(terms, calculator);
        VulkanErrors vulkan = null;
        List<Explanation> explanations = new ArrayList<>();
        for (LogMessage message : messages) {
            explanations.add(
                    switch (message.type()) {
                        case PROFILE_UPGRADED, PROFILE_RESTRICTED -> profiles.tooLow(message);
                        case PROFILE_CONFLICT -> profiles.conflict(message);
                        case SEVERAL_PROFILES -> profiles.several(message);
                        case UNKNOWN_PROFILE -> profiles.unknown(message);
                        case UNAVAILABLE -> unavailable.explain(message);
                        case STAGE_CONFLICT -> declarations.stageConflict(message);
                        case CAPABILITY_CONFLICT -> declarations.conflict(message);
                        case UNDECLARED_CAPABILITY, INHERITED_CAPABILITY -> declarations.undeclared(message);
                        case UNKNOWN_CAPABILITY -> declarations.unknown(message);
                        case VULKAN_CAPABILITY,
                                VULKAN_EXTENSION,
                                VULKAN_FEATURE,
                                VULKAN_NOT_ALLOWED,
                                NOT_SPIRV_EXTENSION,
                                SPIRV_VERSION -> {
                            vulkan = vulkan == null ? new VulkanErrors(registry.get(), terms) : vulkan;
                            yield vulkan.explain(message);
                        }
                    });
        }
        return List.copyOf(explanations);
    }
}
