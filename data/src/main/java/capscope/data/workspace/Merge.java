package capscope.data.workspace;

import capscope.data.workspace.Workspace.Listing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Applies what one running copy has changed since {@code base} to what the others have saved. */
final class Merge {
    /** A named set may be defined twice in the same words, so equal entries are told apart by their count. */
    private record Occurrence(String text, int count) {}

    private Merge() {}

    static Workspace of(Workspace base, Workspace mine, Workspace theirs) {
        Map<Listing, List<String>> lists = new HashMap<>(changed(base.lists(), mine.lists(), theirs.lists()));
        mine.lists().forEach((key, list) -> {
            List<String> saved = theirs.lists().get(key);
            // The targets are one choice: merging two of them could leave none.
            if (saved != null && key != Listing.TARGETS) {
                lists.put(key, list(base.lists().getOrDefault(key, List.of()), list, saved));
            }
        });
        return new Workspace(
                changed(base.settings(), mine.settings(), theirs.settings()),
                lists,
                changed(base.layout(), mine.layout(), theirs.layout()));
    }

    private static <K, V> Map<K, V> changed(Map<K, V> base, Map<K, V> mine, Map<K, V> theirs) {
        Map<K, V> merged = new HashMap<>(theirs);
        mine.forEach((key, value) -> {
            if (!value.equals(base.get(key)) || !theirs.containsKey(key)) {
                merged.put(key, value);
            }
        });
        return merged;
    }

    private static List<String> list(List<String> base, List<String> mine, List<String> theirs) {
        if (mine.equals(base)) {
            return theirs;
        }
        Set<Occurrence> before = occurrences(base);
        Set<Occurrence> saved = occurrences(theirs);
        List<Occurrence> merged = new ArrayList<>(occurrences(mine));
        merged.removeIf(entry -> before.contains(entry) && !saved.contains(entry));
        // Each of their additions follows all that it followed in their list, as a named set must.
        int next = 0;
        for (Occurrence entry : saved) {
            int found = merged.indexOf(entry);
            if (found >= 0) {
                next = Math.max(next, found + 1);
            } else if (!before.contains(entry)) {
                merged.add(next++, entry);
            }
        }
        return merged.stream().map(Occurrence::text).toList();
    }

    private static Set<Occurrence> occurrences(List<String> list) {
        Map<String, Integer> counts = new HashMap<>();
        Set<Occurrence> all = new LinkedHashSet<>();
        list.forEach(text -> all.add(new Occurrence(text, counts.merge(text, 1, Integer::sum))));
        return all;
    }
}
