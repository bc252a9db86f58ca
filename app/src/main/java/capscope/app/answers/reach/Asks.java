package capscope.app.answers.reach;

import capscope.app.answers.devices.FitCell;
import capscope.app.answers.requirements.Guided;
import capscope.data.guide.Guides;
import capscope.data.scan.BuiltInPorting;
import capscope.graph.definitions.Catalogue;
import capscope.graph.guide.Feature;
import capscope.graph.guide.Language;
import capscope.graph.scan.Ported;
import capscope.graph.scan.PortingFacts;
import capscope.graph.scan.ShaderEntry;
import capscope.graph.slang.calculator.Calculator;
import capscope.graph.slang.calculator.LineException;
import capscope.graph.slang.requirements.Formula;
import capscope.graph.spirv.grammar.Item;
import capscope.graph.spirv.modules.ShaderModule;
import capscope.graph.support.Scope;
import capscope.graph.text.InputException;
import capscope.graph.text.Names;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.devices.FeatureNeeds;
import capscope.graph.vulkan.reach.Ask;
import capscope.graph.vulkan.reach.Fleet;
import capscope.graph.vulkan.reach.ModulesAsk;
import capscope.graph.vulkan.reach.Split;
import capscope.graph.vulkan.rules.ItemIndex;
import capscope.graph.vulkan.rules.Verdict;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns what users write into questions for a fleet. The scope is of Slang's own definitions. */
public record Asks(Fleet fleet, Scope scope) {
    private static final Pattern OUTER_COMMA = Pattern.compile(",(?![^(]*\\))");

    /** The items in a text, which has commas between them. */
    public static List<String> items(String text) {
        return OUTER_COMMA
                .splitAsStream(text)
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    /** An expression, a name from SPIR-V or Vulkan, or some of each with + between them. */
    public List<Ask> of(String text, Calculator calculator, Supplier<ItemIndex> index) {
        try {
            return of(calculator.formula(text));
        } catch (LineException refusal) {
            List<String> names = List.of(text.split("\\+", -1));
            if (names.size() > 1 && names.stream().allMatch(name -> name.matches("\\s*[\\w.:-]+\\s*"))) {
                return names.stream()
                        .flatMap(name -> of(name.strip(), calculator, index).stream())
                        .toList();
            }
            Ask named = Ask.named(fleet, index.get(), text);
            if (named != null) {
                return List.of(named);
            }
            if (!text.matches("[\\w.:-]+")) {
                throw refusal;
            }
            List<String> known = Stream.of(
                            calculator.names().stream(),
                            fleet.registry().allowedItems().stream().map(Item::name),
                            fleet.registry().names().all())
                    .flatMap(each -> each)
                    .distinct()
                    .toList();
            throw Names.nearest(text, known).isEmpty()
                    ? refusal
                    : new InputException(Names.unknown("name", text, known));
        }
    }

    /** Several if its operands cannot be in one shader, since a program can still have them all. */
    public List<Ask> of(Formula formula) {
        List<Formula> operands = operands(formula);
        if (operands.size() > 1 && formula.set().isImpossible()) {
            return operands.stream().flatMap(operand -> of(operand).stream()).toList();
        }
        Split whole = verdicts(formula);
        List<Ask.Part> parts = new ArrayList<>();
        for (Formula operand : operands) {
            List<Formula> rest =
                    operands.stream().filter(other -> !other.equals(operand)).toList();
            parts.add(new Ask.Part(
                    operand.text(),
                    operands.size() == 1 ? whole : verdicts(operand),
                    rest.isEmpty()
                            ? fleet.all(Verdict.YES)
                            : verdicts(Formula.combine("", formula.set().space(), List.of(rest))),
                    List.of()));
        }
        return List.of(new Ask(
                formula.text(),
                whole,
                parts,
                operands.stream().flatMap(this::remarks).toList()));
    }

    /** By the SPIR-V that slangc wrote for some entry points or, where it has not, by their features. */
    public Ask ofSource(List<ShaderEntry> entries, List<ShaderModule> compiled) {
        String text = Prose.count(entries.size(), "entry point");
        if (compiled.size() == entries.size() && !entries.isEmpty()) {
            Ask exact = ModulesAsk.of(fleet, compiled);
            return new Ask(text, exact.verdicts(), exact.parts(), List.of());
        }
        Catalogue whole = Guides.builtIn().extend(scope.catalogue());
        Asks inAnyStage = new Asks(fleet, scope.withStage(Scope.ANY_STAGE));
        Map<Feature, SortedSet<String>> files = Ported.onSpirv(entries);
        files.keySet()
                .removeIf(feature ->
                        BuiltInPorting.facts().passed().containsKey(PortingFacts.key(feature.id(), Language.SPIRV)));
        Map<Feature, Split> each = new LinkedHashMap<>();
        files.keySet().forEach(feature -> each.put(feature, inAnyStage.verdicts(Formula.of(whole, feature.id()))));
        long unread = entries.stream().filter(entry -> entry.trouble() != null).count();
        Split base = fleet.all(unread > 0 ? Verdict.UNKNOWN : Verdict.YES);
        return new Ask(
                text,
                each.values().stream().reduce(base, Split::and),
                each.entrySet().stream()
                        .map(part -> new Ask.Part(
                                part.getKey().id(),
                                part.getValue(),
                                each.entrySet().stream()
                                        .filter(other -> !other.getKey().equals(part.getKey()))
                                        .map(Map.Entry::getValue)
                                        .reduce(base, Split::and),
                                List.copyOf(files.getOrDefault(part.getKey(), new TreeSet<>()))))
                        .toList(),
                unread == 0
                        ? List.of()
                        : List.of("Source that " + Prose.count(unread, "entry point")
                                + " need could not be read, so no GPU is a yes."));
    }

    /** Those of a join, through brackets and named sets. */
    private static List<Formula> operands(Formula formula) {
        List<Formula> found = new ArrayList<>();
        Set<Formula> seen = new HashSet<>();
        Deque<Formula> left = new ArrayDeque<>(List.of(formula));
        while (!left.isEmpty()) {
            Formula next = left.pop();
            if (!seen.add(next)) {
                continue;
            }
            // A stage stands for itself, though it is built of the feature that brings it.
            List<Formula> term = next.terms().size() == 1 ? next.terms().get(0) : List.of();
            if (term.isEmpty() || term.stream().anyMatch(part -> part.text().equals(next.text()) && term.size() > 1)) {
                found.add(next);
            } else {
                for (int i = term.size() - 1; i >= 0; i--) {
                    left.push(term.get(i));
                }
            }
        }
        return found.isEmpty() ? List.of(formula) : found;
    }

    private Split verdicts(Formula formula) {
        return Objects.requireNonNullElseGet(onVulkan(formula), () -> fleet.all(Verdict.NO));
    }

    /** Null where it has no SPIR-V. Of a join, any stage will do. A union is a shader for each of its terms, and needs them all. */
    public @Nullable Split onVulkan(Formula formula) {
        FeatureNeeds needs = Guided.onVulkan(scope, fleet.registry(), formula);
        return !needs.isSettled()
                ? fleet.all(Verdict.UNKNOWN)
                : needs.criteria(fleet.registry()).stream()
                        .map(fleet::meeting)
                        .reduce(formula.mentions().joined() ? Split::or : Split::and)
                        .orElse(null);
    }

    private Stream<String> remarks(Formula name) {
        FeatureNeeds needs = Guided.onVulkan(scope, fleet.registry(), name);
        Feature behind = name.definition() == null ? null : Guides.builtIn().behind(name.text());
        boolean differs = behind != null
                && !verdicts(name)
                        .equals(verdicts(Formula.of(Guides.builtIn().extend(scope.catalogue()), behind.id())));
        return Stream.of(
                        !needs.isSettled()
                                ? name + " is unknown on every GPU: "
                                        + FitCell.unsettled(needs).note() + "."
                                : needs.parts().isEmpty() ? name + " is not available on SPIR-V." : "",
                        behind != null && differs
                                ? name + " is Slang's name; for all that the feature needs, ask for " + behind.id()
                                        + "."
                                : "")
                .filter(remark -> !remark.isEmpty());
    }
}
