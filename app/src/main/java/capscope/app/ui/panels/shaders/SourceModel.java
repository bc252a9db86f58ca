package capscope.app.ui.panels.shaders;

import capscope.app.answers.features.FeatureTable;
import capscope.app.answers.modules.ModuleAnswer;
import capscope.app.answers.reach.Asks;
import capscope.app.answers.reach.Shares;
import capscope.app.answers.scan.EntryDetails;
import capscope.app.answers.scan.ScanAnswer;
import capscope.app.answers.scan.ScanTable;
import capscope.app.document.Block;
import capscope.app.document.Line;
import capscope.app.document.Link;
import capscope.app.document.Section;
import capscope.app.document.Table;
import capscope.app.document.Words;
import capscope.app.ui.state.Definitions;
import capscope.app.ui.state.ScannedShaders;
import capscope.app.ui.state.VulkanInputs;
import capscope.data.guide.Guides;
import capscope.graph.guide.Language;
import capscope.graph.scan.Floor;
import capscope.graph.scan.Porter;
import capscope.graph.support.Scope;
import capscope.graph.text.InputException;
import capscope.graph.vulkan.devices.ModuleFits;
import capscope.graph.vulkan.reach.Fleet;
import capscope.graph.vulkan.reach.Split;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** Entry points against targets, and the details of the picked cell or of the whole project. */
final class SourceModel {
    /** Without an answer, {@code problem} says what is wrong with the floor, or is "". */
    record Result(@Nullable ScanAnswer answer, String problem) {}

    private static final int FEATURES_SHOWN = 5;

    final BooleanProperty problemsOnly = new SimpleBooleanProperty();
    final StringProperty pickedRow = new SimpleStringProperty("");
    final IntegerProperty pickedColumn = new SimpleIntegerProperty();
    final ObjectBinding<Result> result;

    private final Definitions definitions;
    private final ScannedShaders shaders;
    private final VulkanInputs vulkan;

    SourceModel(Definitions definitions, ScannedShaders shaders, VulkanInputs vulkan) {
        this.definitions = definitions;
        this.shaders = shaders;
        this.vulkan = vulkan;
        result = Bindings.createObjectBinding(
                this::judge, shaders.entries, shaders.facts, shaders.floor, shaders.compiled, definitions.scope);
    }

    private Result judge() {
        try {
            Floor floor = Floor.of(Asks.items(shaders.floor.get()));
            Scope scope = definitions.scope.get();
            List<Language> targets = floor.targets().isEmpty()
                    ? FeatureTable.languages(scope).stream().sorted().toList()
                    : floor.targets();
            return new Result(
                    shaders.facts
                            .get()
                            .filter(unused -> !shaders.entries.get().isEmpty())
                            .map(facts -> shaders.compiled
                                    .get()
                                    .over(ScanAnswer.of(
                                            shaders.entries.get(),
                                            new Porter(Guides.builtIn(), facts, scope.catalogue(), floor),
                                            targets)))
                            .orElse(null),
                    "");
        } catch (InputException badFloor) {
            return new Result(null, String.valueOf(badFloor.getMessage()));
        }
    }

    /** One with no entry points where there is none. */
    ScanAnswer answer() {
        return Objects.requireNonNullElseGet(
                result.get().answer(), () -> new ScanAnswer(List.of(), List.of(), Floor.of(List.of()), List.of()));
    }

    Table table() {
        return problemsOnly.get() ? ScanTable.problems(answer().asTable()) : answer().asTable();
    }

    /** The features in use, and their reach. */
    List<Line> summary(Runnable showReach) {
        ScanAnswer answer = answer();
        List<Words> features = answer.features().values();
        List<Line> lines = new ArrayList<>();
        if (!features.isEmpty()) {
            lines.add(Line.of(Words.muted("Uses "))
                    .plus(Words.series(features.stream().limit(FEATURES_SHOWN).toList(), ", "))
                    .plus(
                            features.size() > FEATURES_SHOWN
                                    ? List.of(Words.control(
                                            "and " + (features.size() - FEATURES_SHOWN) + " more",
                                            new Link.Run(() -> pickedRow.set(""))))
                                    : List.of()));
            vulkan.fleet
                    .get()
                    .ifPresent(fleet -> lines.add(Line.of(
                            Words.muted(Shares.sentence(fleet, verdicts(fleet, answer))),
                            Words.control("what costs the most", new Link.Run(showReach)))));
        }
        return lines;
    }

    private Split verdicts(Fleet fleet, ScanAnswer answer) {
        return new Asks(fleet, definitions.scope.get())
                .ofSource(shaders.entries.get(), answer.modules())
                .verdicts();
    }

    Block details() {
        ScanAnswer answer = answer();
        int target = pickedColumn.get() - ScanTable.NAMES;
        return answer.entries().stream()
                .filter(each -> ScanTable.subject(each.entry()).equals(pickedRow.get()))
                .findFirst()
                .map(each -> EntryDetails.of(
                        each,
                        target >= 0 && target < answer.targets().size()
                                ? answer.targets().get(target)
                                : null,
                        () -> pickedRow.set("")))
                .orElseGet(() -> project(answer));
    }

    private Section project(ScanAnswer answer) {
        List<Block> body =
                new ArrayList<>(answer.targets().stream().map(answer::minimum).toList());
        if (!answer.modules().isEmpty()) {
            body.add(Section.group(
                    "Devices",
                    ModuleAnswer.together(
                                    answer.modules(),
                                    new ModuleFits(vulkan.registry.get().get(), vulkan.devices))
                            .verdicts()));
        }
        body.add(answer.features());
        return Section.titled(
                answer.entries().isEmpty() ? "No source yet" : "The whole project",
                "",
                answer.entries().isEmpty() ? "" : answer.subtitle(),
                body);
    }
}
