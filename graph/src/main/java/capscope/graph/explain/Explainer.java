package capscope.graph.explain;

import capscope.graph.slang.calculator.Calculator;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.rules.Registry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Gives each message of a log its cause and its fixes. */
public final class Explainer {
    private static final Pattern RELATED_VUID =
            Pattern.compile("Spirv|Shader|SPIR|Feature|VkDeviceCreateInfo|vkCreateDevice|^VUID-(?![Vv]k)");

    private final Calculator calculator;
    private final Supplier<Registry> registry;
    private final HowTo howTo;

    /** The registry is asked for only if a log has Vulkan errors. */
    public Explainer(Calculator calculator, Supplier<Registry> registry, HowTo howTo) {
        this.howTo = howTo;
        this.calculator = calculator;
        this.registry = registry;
    }

    /** Messages with one explanation count as one problem. */
    public List<Explanation> explain(List<LogMessage> messages) {
        SlangTerms terms = new SlangTerms(calculator.catalogue(), howTo);
        ProfileErrors profiles = new ProfileErrors(terms);
        Map<Explanation, Integer> counts = new LinkedHashMap<>();
        for (LogMessage message : messages) {
            if (!isUnrelated(message)) {
                counts.merge(explain(message, terms, profiles).times(0), message.count(), Integer::sum);
            }
        }
        return counts.entrySet().stream()
                .map(each -> each.getKey().times(each.getValue()))
                .toList();
    }

    /** Names the VUIDs of a log that are about neither shaders nor features; "" if it has none. */
    public String passedOver(List<LogMessage> messages) {
        List<String> vuids = messages.stream()
                .filter(this::isUnrelated)
                .map(message -> message.field("code"))
                .distinct()
                .toList();
        return vuids.isEmpty()
                ? ""
                : "Other messages of the layer, which CapScope does not explain: " + Prose.and(vuids) + ".";
    }

    private boolean isUnrelated(LogMessage message) {
        String code = message.field("code");
        return message.type() == LogMessage.Type.UNRECOGNISED
                && isVuid(code)
                && !RELATED_VUID.matcher(code).find()
                && !features().knows(message);
    }

    private static boolean isVuid(String code) {
        return code.startsWith("VUID-");
    }

    private Explanation explain(LogMessage message, SlangTerms terms, ProfileErrors profiles) {
        return switch (message.type()) {
            case UNRECOGNISED -> unrecognised(message);
            case PROFILE_UPGRADED, PROFILE_RESTRICTED -> profiles.tooLow(message);
            case PROFILE_CONFLICT -> profiles.conflict(message);
            case SEVERAL_PROFILES -> profiles.several(message);
            case MISPLACED_PROFILE -> profiles.misplaced(message);
            case STAGE_CONFLICT -> profiles.stageConflict(message);
            case OLD_SPIRV -> profiles.oldSpirv(message);
            case UNKNOWN_CAPABILITY -> new UnknownNames(terms).capability(message);
            case UNKNOWN_PROFILE -> new UnknownNames(terms).profile(message);
            case UNKNOWN_STAGE -> new UnknownNames(terms).stage(message);
            case UNKNOWN_TARGET -> new UnknownNames(terms).target(message);
            case UNAVAILABLE -> new UnavailableErrors(terms, calculator, message).explain();
            case SEMANTIC_STAGE -> SemanticErrors.stage(message, calculator.functions(), howTo);
            case SEMANTIC_TARGET -> SemanticErrors.target(message);
            case DECLARED_TOO_WIDELY -> new DeclarationErrors(terms).tooWide(message);
            case NARROWER_THAN_SUPERTYPE, NARROWER_THAN_REQUIREMENT -> new DeclarationErrors(terms).tooNarrow(message);
            case CAPABILITY_CONFLICT -> new DeclarationErrors(terms).conflict(message);
            case UNDECLARED_CAPABILITY, INHERITED_CAPABILITY -> new DeclarationErrors(terms).undeclared(message);
            case NO_CAPABILITY_NAME,
                    IMPOSSIBLE_ATTRIBUTE,
                    INTERNAL_NAME,
                    SEVERAL_STAGES,
                    NO_SWITCH_CASE,
                    BAD_SWITCH_CASE,
                    STAGE_AS_SWITCH_CASE,
                    RIVAL_SWITCH_CASES -> UsageErrors.explain(message, terms);
            case DXC_MODEL -> directX(message).model();
            case DXC_OPCODE -> directX(message).opcode();
            case DXC_16_BIT -> directX(message).narrowTypes();
            case DXC_LANGUAGE -> directX(message).language();
            case DXC_ENVIRONMENT -> directX(message).environment();
            case DXC_EXTENSION -> directX(message).extension();
            case D3D_MODEL -> directX(message).runtimeModel();
            case D3D_FEATURE -> directX(message).deviceFeature();
            case WRONG_STAGE -> tool(message).stage();
            case GLSL_EXTENSION -> glslOrMetal(message).extension();
            case GLSL_UNKNOWN_EXTENSION -> glslOrMetal(message).unknownExtension();
            case GLSL_VERSION -> glslOrMetal(message).version();
            case GLSL_PROFILE -> glslOrMetal(message).profile();
            case GLSL_SPIRV -> glslOrMetal(message).spirv();
            case METAL_STANDARD -> glslOrMetal(message).metalStandard();
            case MSL_VERSION -> glslOrMetal(message).mslVersion();
            case NOT_IN_METAL -> glslOrMetal(message).notInMetal();
            case VULKAN_CAPABILITY, VULKAN_EXTENSION, VULKAN_NOT_ALLOWED, OUTSIDE_ENVIRONMENT ->
                modules().declared(message);
            case TOOL_TOO_OLD -> modules().unknownToTool(message);
            case NOT_SPIRV_EXTENSION -> modules().notSpirv(message);
            case MISSING_CAPABILITY -> modules().missingCapability(message);
            case MISSING_EXTENSION -> modules().missingExtension(message);
            case SPIRV_VERSION, MODULE_TOO_OLD, MODULE_TOO_NEW -> VersionErrors.explain(message, terms, registry.get());
            case VULKAN_FEATURE, VULKAN_LIMIT -> features().explain(message);
            case VULKAN_DEPENDENCY -> features().dependency(message);
            case VULKAN_STRUCTS -> FeatureErrors.structs(message);
            case BLOCK_LAYOUT -> features().layout(message);
        };
    }

    private ToolMessage tool(LogMessage message) {
        return new ToolMessage(message, calculator.guide());
    }

    private DirectXErrors directX(LogMessage message) {
        return new DirectXErrors(tool(message));
    }

    private GlslAndMetalErrors glslOrMetal(LogMessage message) {
        return new GlslAndMetalErrors(tool(message));
    }

    private ModuleErrors modules() {
        return new ModuleErrors(registry.get(), howTo);
    }

    private FeatureErrors features() {
        return new FeatureErrors(registry.get(), howTo);
    }

    private Explanation unrecognised(LogMessage message) {
        String code = message.field("code");
        if (isVuid(code) && features().knows(message)) {
            return features().explain(message);
        }
        String text = message.field("text");
        return message.explained(
                List.of(code),
                "CapScope does not understand this " + code + " message"
                        + (text.isEmpty() ? "." : ": \"" + text + "\"."),
                isVuid(code)
                        ? "Read the rule in the Vulkan specification, under " + code
                        : "Read it whole in the log; if it was cut short, explain the whole output of slangc");
    }
}
