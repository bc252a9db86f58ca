package capscope.app.answers.features;

import capscope.app.document.Block;
import capscope.app.document.Cards;
import capscope.app.document.Cell;
import capscope.app.document.Column;
import capscope.app.document.Document;
import capscope.app.document.Fact;
import capscope.app.document.Line;
import capscope.app.document.Link;
import capscope.app.document.Row;
import capscope.app.document.Section;
import capscope.app.document.Table;
import capscope.app.document.Tone;
import capscope.app.document.Words;
import capscope.app.drawing.Caption;
import capscope.data.guide.Guides;
import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Definition;
import capscope.graph.definitions.Labels;
import capscope.graph.guide.Feature;
import capscope.graph.guide.Guide;
import capscope.graph.guide.Language;
import capscope.graph.guide.Level;
import capscope.graph.guide.Stricter;
import capscope.graph.guide.TargetFact;
import capscope.graph.guide.Timeline;
import capscope.graph.guide.ToolFlags;
import capscope.graph.slang.requirements.Formula;
import capscope.graph.support.Scope;
import capscope.graph.text.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that the guide says of one feature. The scope is of Slang's own definitions. */
public record FeatureAnswer(Scope scope, Feature feature) {
    public Document document(Supplier<Block> vulkan) {
        List<Language> languages = FeatureTable.languages(scope);
        List<Row> rows = languages.stream()
                .map(language -> new Row(
                        "",
                        List.of(
                                Cell.labelled(language.label(), language.key()),
                                FeatureCell.of(feature, language),
                                Cell.text(feature.on(language).note()),
                                Cell.text(feature.on(language).evidence()))))
                .toList();
        Table table = new Table(
                new Caption(feature.title(), feature.summary(), Guide.LABEL, List.of()),
                List.of(Column.name("Target"), Column.card("Support"), Column.prose("Note"), Column.prose("Evidence")),
                rows);
        return new Document(
                table.withJson(() -> Stream.of(FeatureTable.json(feature, languages, false))),
                () -> blocks(List.of(vulkan.get()), name -> false));
    }

    /** {@code further} is any reach, and then the part on Vulkan, once the registries have loaded, and {@code isFunction} tells the spellings that can be looked up. */
    public List<Block> blocks(List<Block> further, Predicate<String> isFunction) {
        Scope whole = Guides.builtIn().extend(scope);
        List<Block> blocks = new ArrayList<>(List.of(
                Section.titled(feature.title(), " · ", feature.id() + " · " + feature.topic(), List.of()),
                Line.of(feature.summary())));
        if (!feature.stages().isEmpty()) {
            Feature wider = Guides.builtIn().find(feature.widenedBy());
            String own = "In " + Prose.and(feature.stages()) + " shaders";
            blocks.add(
                    wider == null
                            ? Line.muted(own + ".")
                            : Line.of(
                                    Words.muted(own + ", and with "),
                                    link(wider),
                                    Words.muted(" in " + Prose.and(wider.stages()) + " shaders.")));
        }
        blocks.add(Line.BLANK);
        FeatureTable.languages(whole).forEach(language -> blocks.add(card(language, !further.isEmpty())));
        List<Line> example = new ArrayList<>(feature.example()
                .lines()
                .map(line -> Line.of(Words.code(line, null)))
                .toList());
        example.add(Line.of(Words.control("copy example", new Link.Copy(feature.example()))));
        // How many GPUs have it comes before how to get it.
        blocks.addAll(further.subList(0, Math.max(0, further.size() - 1)));
        blocks.addAll(List.of(Line.BLANK, flags(whole, Formula.of(whole.catalogue(), feature.id()))));
        blocks.addAll(further.subList(Math.max(0, further.size() - 1), further.size()));
        blocks.addAll(List.of(
                Line.BLANK,
                Section.group("Example", example),
                Line.BLANK,
                Fact.of(
                        "Names in " + scope.catalogue().label(),
                        slangNames().map(Definition::name).toList(),
                        Words::name),
                Fact.of(
                        "In source",
                        feature.spelled(),
                        name -> isFunction.test(name) ? Words.name(name) : Words.code(name, null)),
                Fact.of("Also called", feature.also(), Words::plain)));
        return blocks;
    }

    private Stream<Definition> slangNames() {
        return feature.slangNames().stream()
                .flatMap(name -> Stream.ofNullable(scope.catalogue().find(name)));
    }

    private Cards card(Language language, boolean withVulkan) {
        String gpu = withVulkan || language != Language.SPIRV ? VulkanOptions.of(feature, language) : "";
        TargetFact fact = feature.on(language);
        List<Line> lines = new ArrayList<>();
        if (!fact.needs().isEmpty()) {
            lines.add(new Line(
                    Words.series(
                            fact.needs().stream()
                                    .map(need -> language == Language.SPIRV ? Words.item(need) : Words.code(need, null))
                                    .toList(),
                            ", "),
                    Tone.PLAIN));
        }
        Stream.of(
                        gpu.isEmpty() ? "" : "The GPU needs " + gpu,
                        fact.note(),
                        fact.support() == TargetFact.Standing.YES && fact.slang() != TargetFact.Standing.YES
                                ? (fact.slang() == TargetFact.Standing.NO
                                        ? "Not from Slang"
                                        : "Unknown whether Slang gives it")
                                : "")
                .filter(text -> !text.isEmpty())
                .forEach(text -> lines.add(Line.of(text)));
        slangNames()
                .limit(1)
                .forEach(name -> Stricter.of(scope, Formula.of(scope.catalogue(), name), feature).stream()
                        .filter(each ->
                                each.language() == language && !each.asked().isEmpty())
                        .forEach(each -> lines.add(
                                Line.muted("Slang's " + name + " asks only for " + language.label(each.asked())))));
        if (!fact.evidence().isEmpty()) {
            lines.add(Line.muted("Evidence: " + fact.evidence()));
        }
        Line headline = new Line(
                List.of(Words.of(
                        fact.support() == TargetFact.Standing.NO ? Words.Style.PLAIN : Words.Style.STRONG,
                        FeatureCell.headline(fact, language))),
                FeatureCell.tone(fact));
        return new Cards(
                List.of(new Cards.Card(language.key(), language.label(), headline, lines, "", List.of())), true);
    }

    /** For a formula with features in it, in a scope of the extended definitions. */
    public static Section flags(Scope scope, Formula formula) {
        ToolFlags flags = new ToolFlags(Guides.builtIn(), scope, formula);
        List<Language> languages = FeatureTable.languages(scope);
        List<Line> lines = new ArrayList<>();
        BiConsumer<String, @Nullable String> add = (tool, text) -> {
            if (text != null) {
                lines.add(new Line(
                        List.of(Words.code(tool + " " + text, null), Words.control("copy", new Link.Copy(text))),
                        Tone.PLAIN));
            }
        };
        add.accept("dxc", languages.contains(Language.HLSL) ? flags.dxc() : null);
        add.accept("glslang", languages.contains(Language.GLSL) ? flags.glslang() : null);
        languages.forEach(language -> add.accept("slangc", flags.slangc(language)));
        return Section.group("Flags", lines);
    }

    /** What the guide adds to the page of a name, which Slang's definitions may lack. */
    public static List<Block> besides(Scope scope, String name) {
        Guide guide = Guides.builtIn();
        Feature feature = guide.behind(name);
        Level level = Level.ofProfile(Labels.plain(name));
        List<Block> blocks = new ArrayList<>();
        if (feature != null) {
            blocks.add(Line.of(Words.plain("Feature: "), link(feature), Words.gap(" (" + feature.id() + ")")));
            Stricter.of(scope, Formula.of(scope.catalogue(), name), feature)
                    .forEach(each -> blocks.add(Line.of(Tone.CAUTION, each.sentence() + ".")));
        } else if (level != null) {
            blocks.add(new Fact(
                    level.label() + " adds",
                    ": ",
                    Timeline.added(guide, level).stream()
                            .map(FeatureAnswer::link)
                            .toList()));
        } else if (scope.catalogue().find(name) == null) {
            Catalogue whole = guide.extend(scope.catalogue());
            blocks.add(new Fact(
                    "Needed by",
                    ": ",
                    whole.graph().usedBy(whole.get(name)).stream()
                            .flatMap(user -> Stream.ofNullable(guide.find(user.name())))
                            .map(FeatureAnswer::link)
                            .toList()));
        }
        return blocks;
    }

    private static Words link(Feature feature) {
        return new Words(feature.title(), Words.Style.PLAIN, new Link.Name(feature.id()), false);
    }
}
