package capscope.graph.explain;

import capscope.graph.guide.Feature;
import capscope.graph.guide.Language;
import capscope.graph.guide.ToolFlags;
import capscope.graph.text.Prose;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What DXC and the Direct3D 12 runtime say that a shader lacks. */
record DirectXErrors(ToolMessage message) {
    /** The words of Direct3D's messages that the name of a cap may lack. */
    private static final List<String> FILLERS = List.of("shader", "output");

    /** Such as {@code ps_6_0} or {@code lib_6_8(miss)}, where the function's stage follows. */
    private record Target(String kind, String model, String stage) {
        static Target of(String profile) {
            String[] parts = profile.split("[_()]", -1);
            return new Target(parts[0], parts[1] + "." + parts[2], parts[parts.length > 3 ? 3 : 0]);
        }

        boolean isFor(String name) {
            return stage.equals(name) || (!stage.equals("lib") && stage.equals(ToolFlags.dxcStage(name)));
        }

        boolean isBelow(String other) {
            return !Language.HLSL.later(model, other).equals(model);
        }
    }

    Explanation model() {
        String model = message.field("release");
        if (model.isEmpty()) {
            return message.explained(
                    Optional.empty(),
                    "A function uses something that the shader model lacks. The message does not say what.",
                    Fix.say("Raise the shader model in -T"));
        }
        String shader = message.field("shader");
        return message.explained(
                message.feature(),
                message.what() + " needs shader model " + model
                        + (shader.isEmpty() ? "." : ", but the profile is " + shader + "."),
                shader.isEmpty()
                        ? Fix.say("Raise the profile: " + ToolFlags.dxcProfile("<stage>", model))
                        : Fix.paste(ToolFlags.dxcProfile(Target.of(shader).kind(), model)));
    }

    Explanation opcode() {
        Optional<Feature> feature = message.feature();
        Target target = Target.of(message.field("shader"));
        String lowest = message.field("release").isEmpty()
                ? ToolMessage.version(feature, Language.HLSL)
                : message.field("release");
        Map<String, String> modelByStage = new LinkedHashMap<>();
        for (String stage : message.message().names("stages")) {
            String[] parts = stage.split("=", -1);
            modelByStage.put(parts[0], parts.length > 1 ? parts[1] : lowest);
        }
        Optional<String> stage =
                modelByStage.keySet().stream().filter(target::isFor).findFirst();
        String model = stage.map(modelByStage::get).orElse(lowest);
        String cause = message.what() + " is not valid in " + message.field("shader") + ".";
        if (stage.isEmpty() && !modelByStage.isEmpty()) {
            return new ToolMessage(message.message().as(LogMessage.Type.WRONG_STAGE), message.guide())
                    .explained(
                            feature,
                            cause + " That stage lacks it"
                                    + (target.isBelow(model) ? ", and it needs shader model " + model + "." : "."),
                            Fix.say("Use it only in: "
                                    + Prose.or(modelByStage.keySet().stream()
                                            .filter(name -> !name.equals("lib"))
                                            .toList())));
        }
        return target.isBelow(model)
                ? message.explained(
                        feature,
                        cause + " It needs shader model " + model + ".",
                        Fix.paste(ToolFlags.dxcProfile(target.kind(), model)))
                : message.explained(feature, cause, Fix.say("Give -T a shader model and a stage that have it"));
    }

    Explanation narrowTypes() {
        return message.explained(
                message.feature(),
                "16-bit types need -enable-16bit-types, which needs shader model 6.2 and HLSL 2018.",
                Fix.say("Compile with -enable-16bit-types, " + ToolFlags.dxcProfile("<stage>", "6.2")
                        + " or later, and no -HV below 2018"));
    }

    Explanation language() {
        String last = message.field("last");
        String year = message.field("year") + last;
        return message.explained(
                message.feature(),
                message.what() + " needs HLSL " + year + (last.isEmpty() ? " or later." : " or earlier."),
                Fix.paste("-HV " + year));
    }

    Explanation environment() {
        String vulkan = message.field("vulkan");
        String spirv = message.field("spirv");
        if (vulkan.isEmpty() && spirv.isEmpty()) {
            // DXC has no name for the environment that it asks of mesh shaders.
            spirv = ToolMessage.version(message.feature(), Language.SPIRV);
            vulkan = spirv.equals("1.4") ? "1.1" : "";
        }
        String needed = Prose.and(Stream.of("Vulkan " + vulkan, "SPIR-V " + spirv)
                .filter(each -> !each.endsWith(" "))
                .toList());
        String name =
                vulkan.isEmpty() ? "universal" + spirv : "vulkan" + vulkan + (spirv.isEmpty() ? "" : "spirv" + spirv);
        return message.explained(
                message.feature(),
                message.what() + " needs " + (needed.isEmpty() ? "a later environment" : needed)
                        + ", but DXC is compiling for an earlier one.",
                needed.isEmpty() ? Fix.say("Give a later -fspv-target-env") : Fix.paste("-fspv-target-env=" + name));
    }

    Explanation extension() {
        String name = message.field("name");
        return message.explained(
                message.needing(Language.SPIRV, name).or(message::feature),
                message.what() + " needs " + name
                        + ", which DXC may not use. Once -fspv-extension is given, it uses only the extensions listed.",
                Fix.paste("-fspv-extension=" + name));
    }

    Explanation runtimeModel() {
        Target given = Target.of(message.field("shader"));
        List<Target> taken = Stream.of(message.field("shaders").split(", ?", -1))
                .map(Target::of)
                .toList();
        Target highest = taken.stream().reduce(taken.get(0), (one, other) -> one.isBelow(other.model()) ? other : one);
        if (!given.kind().equals(highest.kind())) {
            return message.explained(
                    Optional.empty(),
                    "A " + message.field("shader") + " shader was given in the place of a " + highest.kind() + " one.",
                    Fix.say("Pass the shader that was compiled for that stage"));
        }
        return message.explained(
                Optional.empty(),
                "The shader is " + message.field("shader") + ", but the Direct3D runtime stops at "
                        + Language.HLSL.label(highest.model()) + " on this device.",
                highest.isBelow("6.0")
                        ? Fix.say("Compile for " + Language.HLSL.label(highest.model()) + ", which DXC cannot write")
                        : Fix.paste(ToolFlags.dxcProfile(highest.kind(), highest.model())),
                Fix.say("Use the Agility SDK for a newer runtime, with a driver that has "
                        + Language.HLSL.label(given.model())));
    }

    Explanation deviceFeature() {
        List<String> words = Stream.of(
                        message.field("what").toLowerCase(Locale.ROOT).split(" ", -1))
                .filter(word -> !FILLERS.contains(word))
                .toList();
        Optional<Feature> feature = message.guide().features().stream()
                .filter(each ->
                        words.stream().allMatch(each.on(Language.HLSL).gpu().toLowerCase(Locale.ROOT)::contains))
                .findFirst()
                .or(message::feature);
        String cap = feature.map(each -> each.on(Language.HLSL).gpu())
                .filter(gpu -> !gpu.isEmpty())
                .orElse("it");
        return message.explained(
                feature,
                "The shader uses " + message.field("what") + ", which this Direct3D device lacks.",
                Fix.say("Ask CheckFeatureSupport for " + cap
                        + ", and use a shader without it where the device lacks it"));
    }
}
