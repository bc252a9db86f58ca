package capscope.example;

import capscope.data.capdef.Capdef;
import capscope.graph.definitions.Catalogue;
import capscope.graph.sets.CapabilitySet;
import capscope.graph.support.Scope;

/** Prints the targets on which a compute shader can use ray queries. */
public final class SupportedTargets {
    public static void main(String[] arguments) {
        Catalogue catalogue = Capdef.builtIn();
        CapabilitySet needed = catalogue.set("rayquery").join(catalogue.set("compute"));
        Scope scope = Scope.defaultTargets(catalogue);
        for (int target : scope.targets()) {
            System.out.println(scope.targetName(target) + ": " + (scope.allows(needed, target) ? "yes" : "no"));
        }
    }
}
