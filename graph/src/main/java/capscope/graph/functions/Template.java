package capscope.graph.functions;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Follows the strings in a template's C++ code far enough to tell which texts a splice might give. */
final class Template {
    private static final int MOST_VALUES = 2_000;
    private static final Pattern ASSIGNMENT = Pattern.compile(
            "([\\w*&}]\\s{0,9})?\\b([A-Za-z_]\\w*+)\\s*+(?:\\[\\w*+\\]\\s*+)?(?:=(?!=)([^;]*+)|:\\s*+(\\w++)\\s*+\\))");
    private static final Pattern OPERAND = Pattern.compile("\"([^\"\\n]*+)\"|\\[\\w*+\\]|\\.\\w++|(\\w++)");

    private final Map<String, Set<String>> variables = new HashMap<>();

    void read(String code) {
        for (Matcher found = ASSIGNMENT.matcher(code); found.find(); ) {
            Set<String> values = values(found.group(3) != null ? found.group(3) : found.group(4));
            if (found.group(1) == null) {
                values.addAll(variables.getOrDefault(found.group(2), Set.of()));
            }
            variables.put(found.group(2), values.size() > MOST_VALUES ? Set.of() : values);
        }
    }

    /** Every string that the expression draws on; none if that is not known. */
    Set<String> values(String expression) {
        Set<String> values = new HashSet<>();
        for (Matcher found = OPERAND.matcher(expression); found.find(); ) {
            if (found.group(1) != null) {
                values.add(found.group(1));
            } else if (found.group(2) != null) {
                values.addAll(variables.getOrDefault(found.group(2), Set.of()));
            }
        }
        return values;
    }
}
