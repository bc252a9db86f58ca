package capscope.app.ui.panels.calculator;

import capscope.app.answers.reach.Shares;
import capscope.app.document.Bars;
import capscope.app.document.Cards;
import capscope.app.document.Line;
import capscope.app.document.Tone;
import capscope.app.drawing.Hue;
import capscope.app.ui.controls.DocumentView;
import capscope.app.ui.controls.Hints;
import capscope.app.ui.controls.Layouts;
import capscope.app.ui.controls.Menus;
import capscope.app.ui.state.AppState;
import capscope.graph.vulkan.reach.Fleet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;

/** An answer as a card for each target, or as one card if it is about none. */
final class CardRow extends HBox {
    private static final PseudoClass STALE = PseudoClass.getPseudoClass("stale");
    private static final int ATOMS_SHOWN = 3;
    private static final double REACH_WIDTH = 168;
    private static final String NO_FLAGS = "No slangc flags cover it there";

    private final AppState state;
    private final CalculatorModel model;
    private final DocumentView view;
    private List<Object> shown = List.of();

    CardRow(AppState state, CalculatorModel model) {
        this.state = state;
        this.model = model;
        view = new DocumentView(state);
        setId("cards");
        getStyleClass().add("cards");
    }

    void update() {
        pseudoClassStateChanged(STALE, model.error() != null);
        List<Cards.Card> all = model.answer().cards().cards();
        // Cards that would read the same stay, since building them is most of the cost of a frame.
        Optional<Fleet> fleet = state.vulkan.fleet.get();
        Optional<Bars> reach = fleet.map(model::reach);
        List<Object> content = List.of(all, model.result() != null, reach, fleet, state.palette.get());
        if (!shown.equals(content)) {
            shown = content;
            getChildren()
                    .setAll(all.stream()
                            .collect(Collectors.groupingBy(Cards.Card::key, LinkedHashMap::new, Collectors.toList()))
                            .values()
                            .stream()
                            .map(this::box)
                            .toList());
            reach.ifPresent(
                    bars -> getChildren().add(reachBox(bars, fleet.orElseThrow().census())));
        }
    }

    private VBox box(List<Cards.Card> cards) {
        Cards.Card first = cards.get(0);
        boolean targeted = !first.key().isEmpty();
        Tone tone = first.headline().tone();
        boolean absent = tone == Tone.MUTED || (tone == Tone.PLAIN && targeted);
        Hue hue = targeted && !absent && tone != Tone.UNKNOWN
                ? Hue.ofTarget(first.key())
                : Objects.requireNonNullElse(tone.hue(Hue.NEUTRAL), Hue.NEUTRAL);
        VBox box = new VBox();
        box.setId("card-" + (targeted ? first.key() : "all"));
        box.getStyleClass().addAll("answer-card", hue.styleClass(), absent ? "absent" : "present");
        box.setPrefWidth(100);
        box.setMinWidth(0);
        HBox.setHgrow(box, Priority.ALWAYS);
        // A card's only stage limit goes beside its title, which saves a line where room is scarce.
        boolean stagesInTitle = cards.size() == 1 && first.stages().length() < 20;
        if (targeted) {
            box.getChildren()
                    .add(Layouts.flow(
                            Layouts.words(first.title(), "strong", "small", "ink"),
                            Layouts.words(stagesInTitle ? "  " + first.stages() : "", "muted", "small")));
        }
        for (Cards.Card card : cards) {
            Node headline = view.line(card.headline(), "large");
            boolean flags = card.equals(first) && model.result() != null && tone == Tone.AVAILABLE;
            box.getChildren()
                    .addAll(
                            flags
                                    ? Layouts.flow(headline, Layouts.words("   ", "small"), flagsLink(card.key()))
                                    : headline,
                            view.details(card, !stagesInTitle && !card.stages().isEmpty(), ATOMS_SHOWN));
        }
        return box;
    }

    private VBox reachBox(Bars bars, Fleet.Census census) {
        Text title = Layouts.link(
                "Vulkan " + Shares.MODELS,
                () -> state.navigation.showReach(state.sets.lastSetLine.get()),
                "strong",
                "small");
        title.setId("calculator-reach");
        VBox box = new VBox(Layouts.flow(title), view.of(List.of(bars)), view.line(Line.muted(census.brief())));
        box.setId("card-reach");
        box.getStyleClass().addAll("answer-card", "reach");
        box.setMinWidth(REACH_WIDTH);
        box.setPrefWidth(REACH_WIDTH);
        return box;
    }

    /** The flags are worked out on hover and on a click, not on each keystroke. */
    private Text flagsLink(String target) {
        Text link = Layouts.link(
                "copy flags",
                () -> model.flags(target)
                        .ifPresentOrElse(text -> Menus.copy(state, text), () -> state.notices.status.set(NO_FLAGS)),
                "small",
                "quiet");
        link.setId("copy-flags-" + target);
        Hints.install(link, () -> model.flags(target).orElse(NO_FLAGS));
        return link;
    }
}
