package capscope.app.answers.timeline;

import capscope.app.answers.features.VulkanOptions;
import capscope.app.document.Block;
import capscope.app.document.Cell;
import capscope.app.document.Column;
import capscope.app.document.Exportable;
import capscope.app.document.Format;
import capscope.app.document.Line;
import capscope.app.document.PictureStyle;
import capscope.app.document.Row;
import capscope.app.document.Section;
import capscope.app.document.Slides;
import capscope.app.document.Table;
import capscope.app.document.TerminalText;
import capscope.app.drawing.Caption;
import capscope.graph.guide.Feature;
import capscope.graph.guide.Guide;
import capscope.graph.guide.Language;
import capscope.graph.guide.TargetFact;
import capscope.graph.guide.Timeline;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A timeline as text, as a table, and as one slide. */
public record TimelineAnswer(Timeline timeline) implements Exportable {
    public static final String CERTAIN = "comes with the version";

    record StepJson(@Nullable String version, List<String> features, List<String> optional) {}

    @Override
    public String title() {
        return "What each "
                + switch (timeline.language()) {
                    case HLSL -> "shader model";
                    case CUDA -> "CUDA compute capability";
                    default -> timeline.language().label() + " version";
                }
                + " adds";
    }

    String subtitle() {
        return "The lowest version from which a shader can use each feature";
    }

    /** What a marked feature needs beyond its version. */
    public String optional() {
        return switch (timeline.language()) {
            case HLSL, METAL -> "the GPU must also report it";
            case SPIRV -> "a Vulkan GPU may lack it";
            default -> "also needs an extension, a library or a GPU option";
        };
    }

    /** Whether a GPU of the version may still lack it. */
    public boolean isOptional(Feature feature) {
        TargetFact fact = feature.on(timeline.language());
        return !VulkanOptions.of(feature, timeline.language()).isEmpty()
                || (timeline.language() != Language.SPIRV
                        && fact.needs().size() > fact.options().size());
    }

    @Override
    public Table asTable() {
        Language language = timeline.language();
        List<Row> rows = new ArrayList<>();
        for (Timeline.Step step : timeline.steps()) {
            for (Feature feature : step.features()) {
                TargetFact fact = feature.on(language);
                rows.add(new Row(
                        feature.id(),
                        Stream.of(
                                        language.label(step.version()),
                                        feature.title(),
                                        feature.topic(),
                                        isOptional(feature) ? "yes" : "no",
                                        Stream.concat(
                                                        Stream.of(VulkanOptions.of(feature, language)),
                                                        fact.needs().stream()
                                                                .map(need ->
                                                                        need.startsWith("-") ? "option " + need : need))
                                                .filter(part -> !part.isEmpty())
                                                .collect(Collectors.joining(", ")))
                                .map(Cell::text)
                                .toList()));
            }
        }
        return new Table(
                        new Caption(title(), "", Guide.LABEL, List.of()),
                        List.of(
                                Column.name("Version"),
                                Column.name("Feature"),
                                Column.name("Topic"),
                                Column.name("GPU may lack it"),
                                Column.prose("Also needs")),
                        rows)
                .withJson(() -> Stream.of(timeline.steps().stream()
                        .map(step -> new StepJson(
                                step.version().isEmpty() ? null : step.version(),
                                step.features().stream().map(Feature::id).toList(),
                                step.features().stream()
                                        .filter(this::isOptional)
                                        .map(Feature::id)
                                        .toList()))
                        .toList()));
    }

    @Override
    public List<Format> formats() {
        return List.of(Format.TABLE, Format.PNG, Format.SVG, Format.CSV, Format.MARKDOWN, Format.JSON);
    }

    @Override
    public boolean isOneSlide() {
        return true;
    }

    @Override
    public void write(Format format, PictureStyle style, OutputStream out) throws IOException {
        if (format == Format.TABLE) {
            List<Block> blocks = new ArrayList<>(List.of(Line.of(title() + " · " + Guide.LABEL), Line.BLANK));
            timeline.steps()
                    .forEach(step -> blocks.add(new Section(
                            Section.Kind.NESTED,
                            Line.of(timeline.language().label(step.version())),
                            step.features().stream()
                                    .map(feature -> Line.of(feature.title() + (isOptional(feature) ? " *" : "")))
                                    .toList())));
            blocks.addAll(List.of(Line.BLANK, Line.of("* " + optional())));
            TerminalText.write(blocks, out);
        } else if (format.isPicture()) {
            Slides.writeOne(ruler -> new TimelineSlide(this, ruler), title(), format, style, out);
        } else {
            asTable().write(format, style, out);
        }
    }
}
