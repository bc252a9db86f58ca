package capscope.graph.slangc;

import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Definition;
import capscope.graph.sets.CapabilitySet;
import java.util.Arrays;
import java.util.List;

/** An entry point's stage, with all that its public name carries. */
record EntryStage(int position, CapabilitySet set) {
    /** The named stages, or else each one that a requirement allows and that the target has. */
    static List<EntryStage> of(Catalogue catalogue, List<Definition> named, CapabilitySet needs, int target) {
        if (!named.isEmpty()) {
            return named.stream()
                    .map(name -> new EntryStage(catalogue.groups().stageOf(name), catalogue.set(name)))
                    .toList();
        }
        List<EntryStage> allowed = Arrays.stream(needs.stages(target).toArray())
                .mapToObj(position -> at(catalogue, position))
                .toList();
        List<EntryStage> possible = allowed.stream()
                .filter(stage -> stage.set.atoms(target, stage.position) != null)
                .toList();
        return possible.isEmpty() ? allowed : possible;
    }

    private static EntryStage at(Catalogue catalogue, int position) {
        Definition key = catalogue.find(catalogue.space().stages().name(position));
        return new EntryStage(
                position,
                key == null ? catalogue.space().empty().spelledOut() : catalogue.set(catalogue.publicTwin(key)));
    }
}
