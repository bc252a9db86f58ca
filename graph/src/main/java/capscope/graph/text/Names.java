package capscope.graph.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Loose matching of names: people type {@code SM 6.5} for {@code sm_6_5}. */
public final class Names {
    private static final int SUGGESTIONS = 3;
    private static final int LONGEST_TYPO = 200;
    private static final Pattern NUMBERED = Pattern.compile("_?(\\D+)_(\\d{1,4})(?:[_.](\\d{1,4}))?");

    private Names() {}

    /** The length of the folder that all files are in, with its separator. */
    public static int commonFolder(List<String> files) {
        String folder = files.isEmpty() ? "" : files.get(0);
        for (String file : files) {
            while (!folder.isEmpty() && !((folder.endsWith("/") || folder.endsWith("\\")) && file.startsWith(folder))) {
                folder = folder.substring(0, folder.length() - 1);
            }
        }
        return folder.length();
    }

    /** Lower case, with only the letters and digits kept. */
    public static String fold(String text) {
        StringBuilder folded = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isLetterOrDigit(c)) {
                folded.append(Character.toLowerCase(c));
            }
        }
        return folded.toString();
    }

    public static boolean isNamePart(char c) {
        return (c >= 'a' && c <= 'z') || c == '_' || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
    }

    /** The few candidates that {@code typed} most likely stands for, best first. */
    public static List<String> nearest(String typed, Collection<String> candidates) {
        record Near(String name, int cost) {}
        String wanted = fold(typed);
        if (wanted.isEmpty() || wanted.length() > LONGEST_TYPO) {
            return List.of();
        }
        String highest = highestBelow(typed, candidates);
        if (highest != null) {
            return List.of(highest);
        }
        int reach = Math.max(1, Math.min(3, wanted.length() / 3));
        List<Near> near = new ArrayList<>();
        for (String name : candidates) {
            String folded = fold(name);
            int edits = distance(wanted, folded, reach);
            int otherKind = name.startsWith("_") == typed.startsWith("_") ? 0 : 1;
            if (edits <= reach) {
                near.add(new Near(name, edits * 2 + otherKind));
            } else if (wanted.length() >= 4 && folded.contains(wanted)) {
                near.add(new Near(name, 8 + folded.length() + otherKind));
            }
        }
        near.sort(Comparator.comparingInt(Near::cost));
        return near.stream()
                .filter(each -> near.get(0).cost() > 1 || each.cost() <= 1)
                .limit(SUGGESTIONS)
                .map(Near::name)
                .toList();
    }

    /** The last of a numbered family that {@code typed} would continue, as {@code sm_6_7} for {@code sm_7_0}, or null. */
    private static @Nullable String highestBelow(String typed, Collection<String> candidates) {
        Matcher wanted = NUMBERED.matcher(typed);
        if (typed.length() > LONGEST_TYPO || !wanted.matches()) {
            return null;
        }
        String highest = null;
        long top = -1;
        for (String name : candidates) {
            Matcher each = NUMBERED.matcher(name);
            if (each.matches() && each.group(1).equalsIgnoreCase(wanted.group(1))) {
                if (number(each) >= number(wanted) || fold(name).equals(fold(typed))) {
                    return null;
                }
                highest = number(each) > top || (number(each) == top && !name.startsWith("_")) ? name : highest;
                top = Math.max(top, number(each));
            }
        }
        return highest;
    }

    private static long number(Matcher numbered) {
        String minor = numbered.group(3);
        return Long.parseLong(numbered.group(2)) * 10_000 + (minor == null ? 0 : Long.parseLong(minor));
    }

    /** "unknown {@code what} 'typed'", with the nearest candidates if there are any. */
    public static String unknown(String what, String typed, Collection<String> candidates) {
        String highest = highestBelow(typed, candidates);
        List<String> near = nearest(typed, candidates);
        return "unknown " + what + " '" + typed + "'"
                + (highest != null
                        ? ". The highest is " + highest + "."
                        : near.isEmpty() ? "" : "; did you mean " + Prose.or(near) + "?");
    }

    /** The edits between two texts, a swap of neighbours counting as one, or any number above {@code reach}. */
    public static int distance(String a, String b, int reach) {
        if (Math.abs(a.length() - b.length()) > reach) {
            return reach + 1;
        }
        int[] before = new int[b.length() + 1];
        int[] last = new int[b.length() + 1];
        int[] row = new int[b.length() + 1];
        Arrays.setAll(last, j -> j);
        for (int i = 1; i <= a.length(); i++) {
            row[0] = i;
            int best = i;
            for (int j = 1; j <= b.length(); j++) {
                int change = last[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                row[j] = Math.min(change, Math.min(last[j], row[j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    row[j] = Math.min(row[j], before[j - 2] + 1);
                }
                best = Math.min(best, row[j]);
            }
            if (best > reach) {
                return best;
            }
            int[] spare = before;
            before = last;
            last = row;
            row = spare;
        }
        return last[b.length()];
    }
}
