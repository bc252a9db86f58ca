package capscope.graph.slangc;

import static java.util.Objects.requireNonNull;

import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Definition;
import capscope.graph.definitions.Versions;
import capscope.graph.sets.Axis;
import capscope.graph.support.Scope;
import capscope.graph.text.InputException;
import capscope.graph.text.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a pasted slangc command line. File names and options that have no bearing on capabilities are passed over. */
public final class SlangcLine {
    private static final Pattern WORD = Pattern.compile("(?:[^\\s\\u00a0\"']++|\"[^\"]*+\"|'[^']*+'|[\"'])++");
    private static final Map<String, String> TARGETS = byAlias(
            "hlsl: dxil dxbc",
            "metal: metallib",
            "cuda: ptx cu cuh",
            "wgsl: wgsl-spirv",
            "cpp: c++ cxx hpp torch exe executable sharedlib dll shader-sharedlib shader-dll host-callable callable object-code");
    private static final Map<String, String> BY_EXTENSION = byAlias(
            "spirv: spv",
            "hlsl: hlsl fx dxil dxbc",
            "glsl: glsl vert frag geom tesc tese comp",
            "metal: metal metallib",
            "cuda: cu cuh ptx",
            "cpp: cpp cxx hpp",
            "c: c",
            "wgsl: wgsl");

    /** The flags that follow one {@code -target}, or that come before all. */
    private static final class Section {
        String target = "";
        String profile = "";
        final List<String> capabilities = new ArrayList<>();
    }

    private final Catalogue catalogue;
    private final List<Section> sections = new ArrayList<>(List.of(new Section()));
    private final List<Definition> stages = new ArrayList<>();
    private final List<String> words;
    private String output = "";

    private SlangcLine(Catalogue catalogue, String text) {
        this.catalogue = catalogue;
        words = WORD.matcher(text)
                .results()
                .map(word -> word.group().replaceAll("[\"',]", "").replaceFirst("^[–—]", "-"))
                .filter(word -> !List.of("\\", "^", "`").contains(word))
                .toList();
    }

    /** One invocation for each target. Throws an {@link InputException} for what slangc would refuse. */
    public static List<Invocation> parse(Catalogue catalogue, String text) {
        SlangcLine line = new SlangcLine(catalogue, text);
        for (int at = 0; at < line.words.size(); at++) {
            line.read(at);
        }
        return line.invocations();
    }

    private void read(int at) {
        Section section = sections.get(sections.size() - 1);
        String word = words.get(at);
        switch (word) {
            case "-target" -> {
                sections.add(new Section());
                sections.get(sections.size() - 1).target = value(at);
            }
            case "-profile" -> {
                List<String> parts = List.of(value(at).split("\\+", -1));
                section.profile = parts.get(0);
                section.capabilities.addAll(parts.subList(1, parts.size()));
            }
            case "-capability" -> section.capabilities.addAll(List.of(value(at).split("\\+", -1)));
            case "-stage" -> stages.add(stage(value(at)));
            case "-o" -> output = value(at);
            default -> {
                if (word.matches("--(target|profile|capability|stage)|--?(target|profile|capability|stage)=.*")) {
                    throw new InputException("slangc takes '" + word + "' with one dash and a space before its value");
                }
            }
        }
    }

    private String value(int at) {
        if (at + 1 == words.size() || words.get(at + 1).startsWith("-")) {
            throw new InputException(words.get(at) + " needs a value");
        }
        return words.get(at + 1);
    }

    private List<Invocation> invocations() {
        Section shared = sections.remove(0);
        if (sections.isEmpty()) {
            Section implied = new Section();
            implied.target = BY_EXTENSION.getOrDefault(
                    output.substring(output.lastIndexOf('.') + 1).replace("-asm", ""), "");
            if (implied.target.isEmpty()) {
                throw new InputException("the flags name no target; add one, such as -target spirv");
            }
            sections.add(implied);
        }
        List<Invocation> invocations = new ArrayList<>();
        for (Section section : sections) {
            String named = section.profile.isEmpty() ? shared.profile : section.profile;
            Profile profile = named.isEmpty() ? null : profile(named);
            List<Definition> capabilities = Stream.concat(shared.capabilities.stream(), section.capabilities.stream())
                    .map(this::capability)
                    .toList();
            boolean profileNamesStage =
                    stages.isEmpty() && profile != null && !profile.stage().isEmpty();
            invocations.add(new Invocation(
                    target(section.target),
                    profile,
                    capabilities,
                    profileNamesStage ? List.of(stage(requireNonNull(profile).stage())) : stages,
                    words.contains("-restrictive-capability-check")));
        }
        return invocations;
    }

    private int target(String typed) {
        String base = typed.replaceFirst("-(asm|assembly)$", "");
        Axis targets = catalogue.space().targets();
        int target = targets.positionOf(TARGETS.getOrDefault(base, base));
        if (target < 0) {
            List<String> known = new ArrayList<>(targets.names());
            TARGETS.forEach((alias, name) -> known.add(targets.positionOf(name) >= 0 ? alias : name));
            known.removeIf(name -> targets.positionOf(TARGETS.getOrDefault(name, name)) < 0);
            throw new InputException(Names.unknown("target", typed, known) + " (" + catalogue.label() + " has "
                    + String.join(", ", targets.names()) + ")");
        }
        return target;
    }

    private Definition stage(String typed) {
        Scope.allTargets(catalogue).withStage(typed);
        return catalogue.get(typed);
    }

    private Profile profile(String typed) {
        Map<String, Profile> profiles = Profile.all(catalogue);
        Profile profile = profiles.get(typed);
        if (profile == null) {
            throw new InputException(unknown("profile", typed, profiles.keySet())
                    + (catalogue.find(typed) != null ? " It is a capability: use -capability " + typed + "." : ""));
        }
        return profile;
    }

    private Definition capability(String typed) {
        Definition capability = catalogue.find(typed);
        if (capability == null) {
            throw new InputException(unknown("capability", typed, catalogue.names()));
        }
        return capability;
    }

    /** The nearest names, and the last of the numbered family that the typed one would belong to. */
    public static String unknown(String what, String typed, Collection<String> names) {
        String stem = Versions.stem(typed.replace('.', '_'));
        String highest = names.stream()
                .filter(name ->
                        !name.equals(Versions.stem(name)) && Versions.stem(name).equalsIgnoreCase(stem))
                .reduce("", (earlier, later) -> later);
        String message = Names.unknown(what, typed, names);
        return message
                + (message.endsWith("?") ? "" : ".")
                + (highest.isEmpty() ? "" : " The highest is " + highest + ".");
    }

    private static Map<String, String> byAlias(String... lines) {
        Map<String, String> byAlias = new LinkedHashMap<>();
        for (String line : lines) {
            List<String> parts = List.of(line.split(":? ", -1));
            parts.subList(1, parts.size()).forEach(alias -> byAlias.put(alias, parts.get(0)));
        }
        return byAlias;
    }
}
