package capscope.graph.calculator;

import capscope.graph.definitions.Definition;
import capscope.graph.sets.CapabilitySet;
import capscope.graph.support.Formula;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The value of a calculator line. */
public sealed interface Answer {
    /** A set, with the name that {@code let} gives it. */
    record Requirement(Formula formula, @Nullable String bound) implements Answer {}

    record Truth(boolean value, String reason) implements Answer {}

    /** The result of {@code common}: for each cell that both have, the atoms that both have. */
    record Common(Formula formula) implements Answer {}

    /** The result of {@code missing}: for each cell of {@code needs}, the atoms that {@code has} lacks. */
    record Missing(Formula has, Formula needs, CapabilitySet atoms) implements Answer {}

    /** The result of {@code why}; {@code path} is null if the atom does not get in. */
    record Chain(Formula formula, Definition atom, @Nullable List<Definition> path) implements Answer {}
}
