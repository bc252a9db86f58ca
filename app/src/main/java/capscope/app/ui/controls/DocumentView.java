package capscope.app.ui.controls;

import capscope.app.document.Bars;
import capscope.app.document.Block;
import capscope.app.document.Cards;
import capscope.app.document.Fact;
import capscope.app.document.Line;
import capscope.app.document.Link;
import capscope.app.document.Section;
import capscope.app.document.Tone;
import capscope.app.document.Words;
import capscope.app.drawing.Face;
import capscope.app.drawing.Hue;
import capscope.app.ui.state.AppState;
import capscope.app.ui.state.Selection;
import capscope.graph.text.Prose;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.jspecify.annotations.Nullable;

/**
 * Lays out the blocks of an answer.
 *
 * @param selected runs after a link has changed the selection
 */
public record DocumentView(AppState state, Runnable selected) {
    private static final int BLOCKS_SHOWN = 60;
    private static final int PARTS_SHOWN = 10;
    private static final int ATOMS_SHOWN = 6;

    public DocumentView(AppState state) {
        this(state, () -> {});
    }

    public Node of(List<? extends Block> blocks) {
        return some(blocks, BLOCKS_SHOWN, 8);
    }

    private VBox some(List<? extends Block> blocks, int most, double spacing, String... styles) {
        return Layouts.stack(
                blocks.stream().filter(DocumentView::hasContent).toList(), most, spacing, block -> node(block, styles));
    }

    private static boolean hasContent(Block block) {
        return block instanceof Line line
                ? line.words().stream().anyMatch(words -> !words.text().isEmpty())
                : block instanceof Fact fact
                        ? !fact.values().isEmpty()
                        : !(block instanceof Section group
                                && group.kind() == Section.Kind.GROUP
                                && group.body().isEmpty());
    }

    private Node node(Block block, String... styles) {
        if (block instanceof Line line) {
            return line(line, styles);
        } else if (block instanceof Fact fact) {
            return Layouts.section(fact.label(), values(fact.values(), PARTS_SHOWN));
        } else if (block instanceof Bars shares) {
            return new VBox(
                    3,
                    shares.bars().stream()
                            .map(bar -> new BarView().show(bar, state.palette.get()))
                            .toArray(Node[]::new));
        } else if (block instanceof Cards cards) {
            return new VBox(8, cards.cards().stream().map(this::row).toArray(Node[]::new));
        }
        Section section = (Section) block;
        return switch (section.kind()) {
            case TITLE -> titled(section);
            case GROUP -> Layouts.section(section.heading().text(), some(section.body(), PARTS_SHOWN, 4));
            case NESTED ->
                new VBox(1, line(section.heading(), styles), indented(some(section.body(), PARTS_SHOWN, 1, "small")));
            case CARD -> {
                VBox card = new VBox(line(section.heading()), some(section.body(), PARTS_SHOWN, 5));
                Hue hue = section.heading().tone().hue(Hue.NEUTRAL);
                card.getStyleClass().addAll("answer-card", "spaced", hue == null ? "absent" : hue.styleClass());
                yield card;
            }
        };
    }

    private Node titled(Section section) {
        List<Words> heading = section.heading().words();
        String name = heading.get(0).text();
        Text title = Layouts.words(Prose.oneLine(name), name.length() > 24 ? "large" : "title", "strong");
        title.setId("inspector-title");
        VBox head = new VBox(2, NameFlow.of(title), line(new Line(heading.subList(1, heading.size()), Tone.PLAIN)));
        return section.body().isEmpty() ? head : new VBox(8, head, of(section.body()));
    }

    private TextFlow values(List<Words> values, int most) {
        TextFlow flow = line(new Line(Words.series(values.stream().limit(most).toList(), ", "), Tone.PLAIN));
        if (values.size() > most) {
            flow.getChildren()
                    .add(Layouts.link(
                            "  +" + (values.size() - most) + " more",
                            () -> flow.getChildren()
                                    .setAll(List.copyOf(
                                            values(values, values.size()).getChildren())),
                            "small"));
        }
        return flow;
    }

    /** The headline stands beside the target's badge; the rest gets the whole width, which long names need. */
    private Node row(Cards.Card card) {
        TextFlow headline = line(card.headline());
        HBox head = new HBox(headline);
        head.setAlignment(Pos.CENTER_LEFT);
        head.setFillHeight(false);
        if (!card.title().isEmpty()) {
            head.getChildren().add(0, Layouts.badge(card.title(), Hue.ofTarget(card.key())));
            head.setSpacing(Math.max(8, 52 - Fonts.RULER.width(card.title(), Face.SMALL)));
        }
        VBox details = details(card, !card.stages().isEmpty(), ATOMS_SHOWN);
        VBox row = details.getChildren().isEmpty() ? new VBox(head) : new VBox(3, head, indented(details));
        row.setId("requirement-" + card.key());
        return row;
    }

    /** What stands under a card's headline. */
    public VBox details(Cards.Card card, boolean withStages, int items) {
        VBox details = Layouts.stack(card.items(), items, 1, item -> line(item, "small"));
        if (withStages) {
            details.getChildren().add(0, line(Line.muted(card.stages())));
        }
        card.remarks().forEach(remark -> details.getChildren().add(line(remark)));
        return details;
    }

    private static VBox indented(VBox box) {
        box.setPadding(new Insets(0, 0, 0, 10));
        return box;
    }

    public TextFlow line(Line line, String... styles) {
        Hue hue = line.tone() == Tone.AVAILABLE ? null : line.tone().hue(Hue.NEUTRAL);
        List<Text> runs = new ArrayList<>();
        for (Words words : line.words()) {
            if (words.text().isEmpty() || (runs.isEmpty() && words.style() == Words.Style.GAP)) {
                continue;
            }
            if (words.aside() && words.link() != null && words.style() == Words.Style.MUTED && !runs.isEmpty()) {
                runs.add(Layouts.words("  ", "small"));
            }
            String text =
                    words.style() == Words.Style.GAP && words.text().isBlank() ? "  " : Prose.oneLine(words.text());
            Text run = run(runs.isEmpty() ? line.tone().mark(text) : text, words.link());
            run.getStyleClass()
                    .addAll(
                            switch (words.style()) {
                                case TITLE, STRONG -> List.of("strong");
                                case CODE -> List.of("code");
                                case MUTED -> List.of("muted", "small");
                                case GAP -> List.of("muted");
                                case PLAIN -> line.tone() == Tone.MUTED ? List.of("muted") : List.of();
                            });
            run.getStyleClass().addAll(styles);
            if (hue != null && words.link() == null) {
                run.getStyleClass().addAll("ink", hue.styleClass());
            }
            runs.add(run);
        }
        return runs.size() == 1 ? NameFlow.of(runs.get(0)) : Layouts.flow(runs.toArray(new Node[0]));
    }

    private Text run(String text, @Nullable Link link) {
        if (link instanceof Link.Subject subject) {
            boolean ofSlang = state.definitions.catalogue.get().find(subject.text()) != null
                    || !state.sets.overloads(subject.text()).isEmpty();
            return run(text, ofSlang ? new Link.Name(subject.text()) : new Link.Item(subject.text()));
        } else if (link instanceof Link.Name name) {
            Text run = selecting(text, Selection.of(name.text()));
            Hints.install(run, name::text);
            Menus.onContext(run, () -> Menus.forName(state, name.text()));
            return run;
        } else if (link instanceof Link.Item item
                && state.vulkan.items().grammar().byKey(item.key()) != null) {
            Text run = selecting(text, new Selection(Selection.Type.SPIRV, item.key()));
            Menus.onContext(run, () -> List.of(Menus.item("Copy name", () -> Menus.copy(state, item.key()))));
            return run;
        } else if (link instanceof Link.Copy copy) {
            Text run = Layouts.link(text, () -> Menus.copy(state, copy.text()));
            run.setAccessibleText("Copy " + copy.text());
            return run;
        } else if (link instanceof Link.Trace trace) {
            Text run = Layouts.link(
                    text,
                    () -> state.navigation.trace(trace.subject(), trace.path().get()),
                    "quiet");
            run.setId("why-" + trace.end());
            run.setAccessibleText("Why " + trace.end());
            return run;
        }
        return link instanceof Link.Run run ? Layouts.link(text, run.action()) : Layouts.words(text);
    }

    private Text selecting(String text, Selection selection) {
        return Layouts.link(text, () -> {
            state.navigation.select(selection);
            selected.run();
        });
    }
}
