package capscope.app.report.slang;

import capscope.app.report.table.Cell;
import capscope.graph.sets.Bits;

/**
 * One part of a calculator answer: a card in the window, and a row in a table.
 *
 * @param target a position on the target axis, or -1 for an answer about no one target
 * @param stages the stages that it is limited to, in words, or ""
 * @param atoms further atoms, each of which is a name to look up
 */
public record Finding(int target, String stages, Cell result, Bits atoms) {
    /** Whether the result is flags to paste into a command line. */
    public boolean isFlags() {
        return result.exact().startsWith("-target ");
    }

    static Finding overall(Cell result) {
        return new Finding(-1, "", result, Bits.NONE);
    }
}
