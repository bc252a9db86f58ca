package capscope.graph.slangc;

import static java.util.Objects.requireNonNull;

import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Definition;
import capscope.graph.sets.Band;
import capscope.graph.sets.Bits;
import capscope.graph.sets.CapabilitySet;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The smallest slangc flags that cover a requirement on one target. */
public record Flags(String target, @Nullable Profile profile, List<Definition> capabilities) {
    /** Lower SPIR-V profiles draw warning E50011. */
    private static final Set<String> DISCOURAGED = Set.of("spirv_1_0", "spirv_1_1", "spirv_1_2");

    /** Flags for every stage that the requirement allows there, or null where none can cover it. */
    public static @Nullable Flags covering(Catalogue catalogue, CapabilitySet requirement, int target) {
        CapabilitySet needs = requirement.spelledOut();
        List<EntryStage> stages = EntryStage.of(catalogue, List.of(), needs, target);
        if (stages.isEmpty()
                || stages.stream().anyMatch(stage -> stage.set().atoms(target, stage.position()) == null)) {
            return null;
        }
        // Where any stage will do, the least demanding one sets the profile; slangc raises it for the others by itself.
        int version = stages.stream()
                .mapToInt(stage -> versionOf(catalogue, target, stage.set(), stage))
                .min()
                .orElse(-1);
        for (EntryStage stage : stages) {
            version = Math.max(version, versionOf(catalogue, target, needs, stage));
        }
        for (Profile profile : Profile.of(catalogue, target)) {
            Flags flags = profile.version() < version || DISCOURAGED.contains(profile.name())
                    ? null
                    : with(catalogue, needs, target, stages, profile);
            if (flags != null) {
                return flags;
            }
        }
        return with(catalogue, needs, target, stages, null);
    }

    private static int versionOf(Catalogue catalogue, int target, CapabilitySet set, EntryStage stage) {
        return catalogue.versions().versionIn(target, requireNonNull(set.atoms(target, stage.position())));
    }

    private static @Nullable Flags with(
            Catalogue catalogue, CapabilitySet needs, int target, List<EntryStage> stages, @Nullable Profile profile) {
        CapabilitySet given = Offer.of(catalogue, new Invocation(target, profile, List.of(), List.of(), false))
                .set();
        Bits lacking = Bits.NONE;
        Bits fine = Bits.NONE;
        Bits positions = Bits.NONE;
        for (EntryStage stage : stages) {
            Bits have = given.join(stage.set()).atoms(target, stage.position());
            Bits need = needs.atoms(target, stage.position());
            if (have == null || need == null) {
                return null;
            }
            lacking = lacking.or(need.minus(have));
            fine = stage.equals(stages.get(0)) ? have.or(need) : fine.and(have.or(need));
            positions = positions.or(Bits.of(stage.position()));
        }
        int ceiling = profile == null ? Integer.MAX_VALUE : catalogue.versions().versionIn(target, given.atoms());
        List<SmallestCover.Candidate> candidates = lacking.isEmpty()
                ? List.of()
                : candidates(catalogue, target, positions, lacking, fine.or(lacking), ceiling);
        List<Definition> chosen = SmallestCover.of(lacking, candidates);
        return chosen == null ? null : new Flags(catalogue.space().targets().name(target), profile, chosen);
    }

    /** The public names that give some of what is lacking in all of these stages, and raise no version above the ceiling. */
    private static List<SmallestCover.Candidate> candidates(
            Catalogue catalogue, int target, Bits stages, Bits lacking, Bits fine, int ceiling) {
        List<SmallestCover.Candidate> candidates = new ArrayList<>();
        for (int index : namesGiving(catalogue, lacking).toArray()) {
            Definition name = catalogue.definitions().get(index);
            CapabilitySet effect = name.isInternal() ? null : Offer.effect(catalogue, name, target);
            if (effect == null || !effect.stages(target).hasAll(stages)) {
                continue;
            }
            Bits gain = lacking;
            Bits surplus = Bits.NONE;
            boolean raises = false;
            for (Band band : effect.bands(target)) {
                raises |= catalogue.versions().versionIn(target, band.atoms()) > ceiling;
                if (band.stages().intersects(stages)) {
                    gain = gain.and(band.atoms());
                    surplus = surplus.or(band.atoms().minus(fine));
                }
            }
            if (!raises && !gain.isEmpty()) {
                candidates.add(new SmallestCover.Candidate(name, gain, surplus.size()));
            }
        }
        return candidates;
    }

    /** A glsl_spirv version also comes from the names that have the matching SPIR-V version. */
    private static Bits namesGiving(Catalogue catalogue, Bits atoms) {
        Bits names = Bits.NONE;
        for (int atom : atoms.toArray()) {
            String name = catalogue.space().atomName(atom);
            Definition twin = name.startsWith("glsl_spirv_") ? catalogue.find(name.substring("glsl".length())) : null;
            names = names.or(catalogue.namesWith(atom))
                    .or(twin != null && twin.isAtom() ? catalogue.namesWith(twin.atom()) : Bits.NONE);
        }
        return names;
    }

    @Override
    public String toString() {
        StringBuilder text =
                new StringBuilder("-target " + target + (profile == null ? "" : " -profile " + profile.name()));
        capabilities.forEach(capability -> text.append(" -capability ").append(capability.name()));
        return text.toString();
    }
}
