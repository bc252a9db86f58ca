package capscope.graph.guide;

import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Declaration;
import capscope.graph.definitions.Definition;
import capscope.graph.definitions.DefinitionsException;
import capscope.graph.definitions.Kind;
import capscope.graph.definitions.Mention;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Declares what the guide needs and some definitions lack. Slang's own declarations stay, but for the version chains. */
final class GuideDefinitions {
    private final Map<String, Declaration> declared = new LinkedHashMap<>();

    private final Guide guide;

    private GuideDefinitions(Guide guide) {
        this.guide = guide;
    }

    static Catalogue extend(Catalogue slang, Guide guide) {
        try {
            return new GuideDefinitions(guide).extend(slang, slang.definitions());
        } catch (DefinitionsException otherMeanings) {
            // Definitions of the user's own may give a name such as hlsl another sense. Features then stand alone.
            return new GuideDefinitions(guide).extend(slang, List.of());
        }
    }

    private Catalogue extend(Catalogue slang, List<Definition> own) {
        Map<String, Language> chains = new HashMap<>();
        Language.ALL.forEach(
                language -> language.versions().forEach(version -> chains.put(language.atom(version), language)));
        for (Definition definition : own) {
            Language language = chains.get(definition.name());
            if (language != null) {
                chain(language);
            }
            declared.putIfAbsent(definition.name(), definition.declaration());
        }
        for (Language language : Language.ALL) {
            chain(language);
            language.versions()
                    .forEach(version -> declare(Kind.ALIAS, language.profile(version), language.atom(version)));
        }
        Map<String, List<List<String>>> terms = new LinkedHashMap<>();
        guide.features().forEach(feature -> terms.put(feature.id(), terms(feature)));
        return slang.withGuide(Guide.LABEL, List.copyOf(declared.values()), terms);
    }

    private void chain(Language language) {
        declare(Kind.ABSTRACT, "target");
        declare(Kind.DEF, language.key(), "target");
        String before = language.key();
        for (String version : language.versions()) {
            declare(Kind.DEF, language.atom(version), before);
            before = language.atom(version);
        }
    }

    private List<List<String>> terms(Feature feature) {
        List<List<String>> terms = new ArrayList<>();
        Feature wider = guide.find(feature.widenedBy());
        for (Language language : Language.ALL) {
            terms.addAll(terms(language, List.of(feature.on(language))));
            if (wider != null) {
                terms.addAll(terms(language, List.of(feature.on(language), wider.on(language))));
            }
        }
        return terms;
    }

    /** What some facts need together, in the stages of the last. */
    private List<List<String>> terms(Language language, List<TargetFact> facts) {
        if (facts.stream().anyMatch(fact -> fact.support() == TargetFact.Standing.NO)) {
            return List.of();
        }
        String version = facts.stream().map(TargetFact::version).reduce("", language::later);
        List<String> atoms = new ArrayList<>(List.of(version.isEmpty() ? language.key() : language.atom(version)));
        for (TargetFact fact : facts) {
            for (String need : fact.needs()) {
                if (!need.startsWith("-")) {
                    atoms.add(declare(Kind.DEF, language.atomOfNeed(need), language.key()));
                }
            }
            if (fact.support() == TargetFact.Standing.UNKNOWN) {
                atoms.add(declare(Kind.DEF, Catalogue.UNKNOWN_ON + language.key(), language.key()));
            }
        }
        List<String> stages = facts.get(facts.size() - 1).stages();
        List<List<String>> terms = new ArrayList<>(stages.isEmpty() ? List.of(atoms) : List.of());
        for (String stage : stages) {
            if (guide.hasStage(language, stage)) {
                declare(Kind.ABSTRACT, "stage");
                List<String> inStage = new ArrayList<>(atoms);
                inStage.add(declared.containsKey("_" + stage) ? "_" + stage : declare(Kind.DEF, stage, "stage"));
                terms.add(inStage);
            }
        }
        return terms;
    }

    private String declare(Kind kind, String name, String... parent) {
        if (!declared.containsKey(name)) {
            declared.put(
                    name,
                    new Declaration(
                            kind,
                            new Mention(name, 0),
                            parent.length == 0 ? List.of() : List.of(List.of(new Mention(parent[0], 0))),
                            0,
                            "",
                            ""));
        }
        return name;
    }
}
