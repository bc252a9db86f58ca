package capscope.graph.explain;

import capscope.graph.guide.Feature;
import capscope.graph.guide.Language;
import capscope.graph.guide.TargetFact;
import capscope.graph.guide.ToolFlags;
import capscope.graph.text.Prose;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What glslang, Metal's compiler and SPIRV-Cross, alone or within MoltenVK, say that a shader lacks. */
record GlslAndMetalErrors(ToolMessage message) {
    private static final Pattern VERSION = Pattern.compile("\\d\\.\\d");
    /** All of SPIRV-Cross's sentence but the thing that it is about. */
    private static final Pattern AROUND_TOPIC = Pattern.compile(
            "^(?:MSL|Metal) .*?(?:support|required for) | (?:requires?|is|are|can|only|not|on|types?|functionality) .*");

    /** An extension that the guide knows comes first, since the others are often one vendor's. */
    Explanation extension() {
        List<String> names = Stream.of(message.field("glsl").split(" ", -1))
                .filter(name -> !name.isEmpty())
                .sorted(Comparator.comparing(name -> needing(name).isEmpty()))
                .toList();
        if (names.isEmpty()) {
            return version();
        }
        Optional<Feature> feature = needing(names.get(0)).or(message::feature);
        return message.explained(
                feature,
                message.what() + " needs " + Prose.or(names) + ", which the shader does not request.",
                names.stream()
                        .map(name -> adding(List.of(request(name)), names.size() == 1 ? feature : needing(name)))
                        .toList());
    }

    Explanation unknownExtension() {
        String name = message.field("glsl");
        return message.explained(
                needing(name),
                "This glslang does not know " + name + ".",
                Fix.say("Check the spelling, or update glslang"));
    }

    Explanation version() {
        Optional<Feature> feature = message.feature().or(() -> needing(message.field("what")));
        String cause = message.what() + " is not in the shader's #version, nor in an extension that it requests.";
        List<Fix> fixes = new ArrayList<>();
        if (!message.field("desktop").isEmpty()) {
            cause = "The #version is too low for " + message.field("what") + ".";
            // At the version that glslang names, a stage may still need an extension.
            String version = Language.GLSL.later(message.field("desktop"), ToolMessage.version(feature, Language.GLSL));
            fixes.add(Fix.paste("#version " + version + (message.field("what").startsWith("ES ") ? " es" : "")));
        }
        if (!message.field("es").isEmpty()) {
            fixes.add(Fix.paste("#version " + message.field("es") + " es"));
        }
        if (fixes.isEmpty()) {
            fixes.add(byGuide(feature).orElse(Fix.say("Raise the #version, or request an extension that has it")));
        }
        return message.explained(feature, cause, fixes);
    }

    Explanation profile() {
        String profile = message.field("word");
        // The guide's versions are those of desktop GLSL's core profile.
        return message.explained(
                message.feature(),
                message.what() + " is not in "
                        + (profile.equals("none") ? "a #version that has no profile." : "the " + profile + " profile."),
                byGuide(message.feature())
                        .filter(unused -> !profile.equals("core"))
                        .orElse(Fix.say("Give #version a version and a profile that have it")));
    }

    Explanation spirv() {
        Optional<Feature> feature = message.feature().or(() -> needing(message.field("what")));
        String version = message.field("release").isEmpty()
                ? ToolMessage.version(feature, Language.SPIRV)
                : message.field("release");
        return isAboveDefault(version)
                ? message.explained(
                        feature,
                        message.what() + " needs SPIR-V " + version + ", but glslang targets an earlier version.",
                        Fix.paste(ToolFlags.glslangTarget(version)))
                : message.explained(
                        feature,
                        message.what() + " needs a later SPIR-V version than glslang targets.",
                        Fix.say("Give a later --target-env"));
    }

    Explanation metalStandard() {
        String standard = message.field("standard");
        String version = versionIn(standard + message.field("release"));
        List<Fix> fixes = new ArrayList<>(Fix.paste(
                standard.isEmpty()
                        ? List.of("-std=macos-metal" + version, "-std=ios-metal" + version)
                        : List.of("-std=" + standard)));
        fixes.add(Fix.say("At run time, set the languageVersion of MTLCompileOptions to MTLLanguageVersion"
                + version.replace('.', '_')));
        // The oldest of Slang's Metal versions is 2.3, so only a later one can be dropped.
        if (!Language.METAL.later("2.3", version).equals("2.3")) {
            fixes.add(Fix.say("If slangc wrote the source, drop " + Language.METAL.profile(version)
                    + " from its profile and capabilities"));
        }
        return message.explained(
                message.feature(),
                message.what() + " needs Metal " + version + ", but the source was compiled as an earlier version.",
                fixes);
    }

    Explanation mslVersion() {
        String sentence = message.field("versioned");
        String version = versionIn(sentence);
        return message.explained(
                topic(sentence),
                message.field("tool") + " is writing an older MSL than " + version + ": \"" + sentence + "\".",
                message.field("tool").equals("MoltenVK")
                        ? Fix.say("Run on an OS and a MoltenVK that have Metal " + version
                                + ", since MoltenVK takes the version from the OS")
                        : Fix.paste("--msl-version " + version.replace('.', '0') + "00"));
    }

    Explanation notInMetal() {
        String sentence = message.field("refusal");
        String tool = message.field("tool");
        Optional<Feature> feature = sentence.isEmpty() ? message.feature() : topic(sentence);
        String cause = sentence.isEmpty()
                ? message.what() + " is not supported in Metal."
                : tool + " cannot translate the shader: \"" + sentence + "\".";
        if (feature.isPresent() && feature.get().on(Language.METAL).support() == TargetFact.Standing.NO) {
            List<String> needs = feature.get().on(Language.SPIRV).needs();
            cause += " No version of Metal has it"
                    + (tool.equals("MoltenVK") && !needs.isEmpty()
                            ? ", so " + needs.get(0) + " is not available on MoltenVK."
                            : ".");
        }
        return message.explained(feature, cause, Fix.say("Use a variant of the shader without it on Metal"));
    }

    private Optional<Feature> topic(String sentence) {
        return message.named(AROUND_TOPIC.matcher(sentence).replaceAll(""));
    }

    private static String versionIn(String text) {
        return VERSION.matcher(text).results().findFirst().orElseThrow().group();
    }

    private Optional<Feature> needing(String extension) {
        return message.needing(Language.GLSL, extension);
    }

    private static Optional<Fix> byGuide(Optional<Feature> feature) {
        return ToolMessage.fact(feature, Language.GLSL).map(fact -> adding(lines(fact), feature));
    }

    private static List<String> lines(TargetFact fact) {
        return Stream.concat(
                        Stream.of("#version " + fact.version()),
                        fact.needs().stream().map(GlslAndMetalErrors::request))
                .toList();
    }

    private static String request(String extension) {
        return "#extension " + extension + " : require";
    }

    private static boolean isAboveDefault(String spirv) {
        return !spirv.isEmpty() && !spirv.equals("1.0");
    }

    /** With the SPIR-V version that glslang would ask for next. */
    private static Fix adding(List<String> lines, Optional<Feature> feature) {
        String spirv = ToolMessage.version(feature, Language.SPIRV);
        if (lines.size() == 1 && !isAboveDefault(spirv)) {
            return Fix.paste(lines.get(0));
        }
        return Fix.say("Write "
                + Prose.and(lines.stream().map(line -> "'" + line + "'").toList())
                + (isAboveDefault(spirv)
                        ? ", and target SPIR-V " + spirv + " or later: " + ToolFlags.glslangTarget(spirv)
                        : ""));
    }
}
