package capscope.graph.guide;

import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Definition;
import capscope.graph.definitions.Labels;
import capscope.graph.sets.Axis;
import capscope.graph.sets.Band;
import capscope.graph.sets.Bits;
import capscope.graph.sets.Space;
import capscope.graph.slang.requirements.Formula;
import capscope.graph.slang.requirements.Mentions;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Restates formulas of Slang's names in the definitions that the guide has extended. */
public final class Lifting {
    private static final Set<String> EVERYDAY_STAGES = Set.of("vertex", "fragment", "compute");

    private final Guide guide;
    private final Catalogue whole;
    private final IdentityHashMap<Formula, Formula> done = new IdentityHashMap<>();

    public Lifting(Guide guide, Catalogue slang) {
        this.guide = guide;
        whole = guide.extend(slang);
    }

    public Formula lift(Formula formula) {
        Formula lifted = formula.set().space() == whole.space() ? formula : done.get(formula);
        if (lifted == null) {
            lifted = formula.definition() != null ? named(whole.get(formula.text())) : joined(formula);
            done.put(formula, lifted);
        }
        return lifted;
    }

    /** Slang does not say which targets have a stage, and the guide does. */
    public Formula named(Definition name) {
        Formula own = Formula.of(whole, name);
        int stage = name.isOfGuide() ? -1 : whole.groups().stageOf(name);
        Feature feature =
                stage < 0 ? null : guide.bringing(whole.space().stages().name(stage));
        if (feature == null) {
            return own;
        }
        Formula host = Formula.of(whole, feature.id());
        Bits targets = Language.ALL.stream()
                .filter(language ->
                        guide.hasStage(language, whole.space().stages().name(stage)))
                .map(language -> Bits.of(whole.space().targets().positionOf(language.key())))
                .reduce(Bits.NONE, Bits::or);
        return new Formula(
                name.name(),
                own.set().join(host.set()).restrictedTo(targets, Bits.of(stage)),
                List.of(List.of(host, own)),
                null,
                new Mentions(List.of(whole.get(feature.id())), true));
    }

    /** Where two features share only a stage such as mesh, they need what that stage needs too. */
    public Formula staged(Formula join) {
        Axis axis = whole.space().stages();
        List<String> stages =
                axis.names(IntStream.range(0, whole.space().targets().size())
                        .mapToObj(join.set()::stages)
                        .reduce(Bits.NONE, Bits::or));
        if (!join.mentions().joined()
                || stages.isEmpty()
                || stages.stream().map(Labels::plain).anyMatch(EVERYDAY_STAGES::contains)
                || guide.in(join).stream()
                                .filter(feature -> !feature.stages().isEmpty())
                                .count()
                        < 2) {
            return join;
        }
        Formula any = Formula.combine(
                String.join(" | ", stages.stream().map(Labels::plain).toList()),
                whole.space(),
                stages.stream().map(stage -> List.of(named(whole.get(stage)))).toList());
        Formula both = Formula.combine(
                join.text(),
                whole.space(),
                List.of(Stream.concat(join.terms().get(0).stream(), Stream.of(any))
                        .toList()));
        return both.set().equals(join.set()) ? join : both;
    }

    private Formula joined(Formula formula) {
        if (Formula.combine("", formula.set().space(), formula.terms()).set().equals(formula.set())) {
            return Formula.combine(
                    formula.text(),
                    whole.space(),
                    formula.terms().stream()
                            .map(term -> term.stream().map(this::lift).toList())
                            .toList());
        }
        // Its operands do not add up to it, as after common(), so it goes cell by cell.
        Space space = formula.set().space();
        List<Bits> cells = new ArrayList<>();
        for (int target = 0; target < space.targets().size(); target++) {
            for (Band band : formula.set().bands(target)) {
                for (String stage : space.stages().names(band.stages())) {
                    cells.add(Stream.concat(space.atomNames(band.atoms()).stream(), Stream.of(stage))
                            .flatMap(name -> Stream.ofNullable(whole.find(name)))
                            .map(name -> whole.space().inherited(name.atom()))
                            .reduce(Bits.NONE, Bits::or));
                }
            }
        }
        return Formula.opaque(
                formula.text(),
                cells.isEmpty()
                        ? whole.space().empty().spelledOut().restrictedTo(Bits.NONE, Bits.NONE)
                        : whole.space().setOf(cells));
    }
}
