package capscope.graph.sets;

import org.jspecify.annotations.Nullable;

/**
 * The cells of one target that hold the same atoms.
 *
 * @param stages positions on the stage axis
 * @param atoms the atoms of each cell, without its stage's key
 */
public record Band(Bits stages, Bits atoms) {
    // Written out because the generated forms are linked on first use, which every command would pay for.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Band band && stages.equals(band.stages) && atoms.equals(band.atoms);
    }

    @Override
    public int hashCode() {
        return 31 * stages.hashCode() + atoms.hashCode();
    }
}
