package capscope.data.logs;

import capscope.graph.explain.LogMessage;
import capscope.graph.text.InputException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers the notes of each message, and counts the messages that are then alike. */
final class Tally {
    private static final int MOST_NOTES = 32;

    /** How far an attribute may stand behind the note that announces it: a path and a source line. */
    private static final int ATTRIBUTE_REACH = 600;

    private final Map<LogMessage, int[]> counts = new LinkedHashMap<>();
    private final Set<String> functions = new LinkedHashSet<>();
    private final Set<String> attributes = new LinkedHashSet<>();
    private @Nullable LogMessage open;
    private long attributeUntil = -1;

    void found(Wordings.Entry entry, Map<String, String> fields, long position) {
        // Only these messages need their notes, and others would be told apart by them for nothing.
        boolean noted = open != null
                && open.type() == LogMessage.Type.UNAVAILABLE
                && functions.size() + attributes.size() < MOST_NOTES;
        switch (entry.role()) {
            case MESSAGE -> {
                close();
                open = new LogMessage(Objects.requireNonNull(entry.type()), fields, List.of(), List.of(), 1);
            }
            case BOUNDARY -> close();
            case CALL -> {
                if (noted) {
                    functions.add(Objects.requireNonNull(fields.get("name")));
                }
            }
            case ATTRIBUTE_FOLLOWS -> attributeUntil = position + ATTRIBUTE_REACH;
            case ATTRIBUTE -> {
                if (noted && position <= attributeUntil) {
                    attributes.add("[require(" + fields.get("arguments") + ")]");
                }
                attributeUntil = -1;
            }
        }
    }

    List<LogMessage> messages() {
        close();
        return counts.entrySet().stream()
                .map(each -> each.getKey().times(each.getValue()[0]))
                .toList();
    }

    private void close() {
        if (open == null) {
            return;
        }
        LogMessage whole =
                new LogMessage(open.type(), open.fields(), List.copyOf(functions), List.copyOf(attributes), 1);
        counts.computeIfAbsent(whole, unused -> new int[1])[0]++;
        if (counts.size() > LogReader.MOST_DISTINCT) {
            throw new InputException("the log has more than " + LogReader.MOST_DISTINCT
                    + " distinct capability errors, which is the limit; explain a part of it");
        }
        open = null;
        attributeUntil = -1;
        functions.clear();
        attributes.clear();
    }
}
