package capscope.app.document;

import capscope.graph.slang.requirements.StageNeed;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One value of a table. People read the headline, the details and the note; files get {@code exact}.
 *
 * @param data the value in JSON, if that is more than {@code exact}
 * @param bars if there are any, people read them instead, and the headline only sorts
 */
public record Cell(
        Tone tone,
        String headline,
        List<String> details,
        String note,
        String exact,
        @Nullable Supplier<Object> data,
        List<Bars.Bar> bars) {
    public static final Cell BLANK = text("");

    public Cell(
            Tone tone,
            String headline,
            List<String> details,
            String note,
            String exact,
            @Nullable Supplier<Object> data) {
        this(tone, headline, details, note, exact, data, List.of());
    }

    public static Cell text(String text) {
        return labelled(text, text);
    }

    public static Cell labelled(String label, String exact) {
        return of(Tone.PLAIN, label, exact);
    }

    public static Cell of(Tone tone, String label, String exact) {
        return new Cell(tone, label, List.of(), "", exact, null);
    }

    public Cell withDetails(List<String> lines) {
        return new Cell(tone, headline, lines, note, exact, data);
    }

    public Cell withNote(String line) {
        return new Cell(tone, headline, details, line, exact, data);
    }

    public Cell withData(Supplier<Object> value) {
        return new Cell(tone, headline, details, note, exact, value);
    }

    /** All that it says, for where there is room. */
    public String description() {
        return note.isEmpty() || exact.contains(note) ? exact : exact + "\n" + note;
    }

    public Object json() {
        return data == null ? exact : data.get();
    }

    /** Headline, details and note, for one line each. */
    public List<String> lines() {
        if (!bars.isEmpty()) {
            return bars.stream().map(bar -> bar.label() + " " + bar.figure()).toList();
        }
        List<String> lines = new ArrayList<>(List.of(headline));
        lines.addAll(details);
        if (!note.isEmpty()) {
            lines.add(note);
        }
        return lines;
    }

    /** Orders by verdict and then by text, with numbers by value, so that SM 6.10 follows SM 6.9. */
    String sortKey() {
        StringBuilder key = new StringBuilder().append((char) tone.ordinal());
        String text = headline.equals(StageNeed.ANY_VERSION) ? "" : headline.toLowerCase(Locale.ROOT);
        for (int start = 0, end; start < text.length(); start = end) {
            end = start + 1;
            if (Character.isDigit(text.charAt(start))) {
                while (end < text.length() && Character.isDigit(text.charAt(end))) {
                    end++;
                }
                key.append((char) ('0' + end - start));
            }
            key.append(text, start, end);
        }
        return key.append('\0').append((char) details.size()).toString();
    }
}
