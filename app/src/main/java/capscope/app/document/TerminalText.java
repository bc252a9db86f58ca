package capscope.app.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import capscope.graph.text.Prose;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes blocks as indented text. */
public final class TerminalText {
    private TerminalText() {}

    public static void write(List<? extends Block> blocks, OutputStream out) throws IOException {
        StringBuilder text = new StringBuilder();
        for (Block block : blocks) {
            if (block instanceof Table table) {
                Writer writer = new OutputStreamWriter(out, UTF_8);
                TerminalTable.write(table, writer);
                writer.flush();
            } else {
                text.setLength(0);
                append(block, "", text);
                out.write(text.toString().getBytes(UTF_8));
            }
        }
    }

    private static void append(Block block, String indent, StringBuilder out) throws IOException {
        if (block instanceof Line line
                && (line.words().isEmpty() || !line.text().isEmpty())) {
            out.append(indent).append(line.text()).append('\n');
        } else if (block instanceof Fact fact && !fact.values().isEmpty()) {
            append(Line.of(fact.label() + fact.joint()).plus(Words.series(fact.values(), ", ")), indent, out);
        } else if (block instanceof Section section) {
            boolean headed = section.kind() != Section.Kind.GROUP;
            if (headed) {
                append(section.heading(), indent, out);
            }
            for (Block part : section.body()) {
                append(part, headed ? indent + "  " : indent, out);
            }
        } else if (block instanceof Bars shares) {
            TerminalTable.align(shares.bars().stream().map(Bars.Bar::inLetters).toList(), out);
        } else if (block instanceof Cards tall && tall.tall()) {
            for (Cards.Card card : tall.cards()) {
                append(
                        new Section(
                                Section.Kind.NESTED,
                                Line.of(card.title() + ": " + card.headline().text()),
                                card.items()),
                        indent,
                        out);
            }
        } else if (block instanceof Cards cards) {
            List<List<String>> rows = new ArrayList<>();
            for (Cards.Card card : cards.cards()) {
                String remark = joined(Stream.concat(Stream.of(Line.of(card.stages())), card.remarks().stream()), "; ");
                rows.add(
                        card.key().isEmpty()
                                ? List.of(card.headline().text() + (remark.isEmpty() ? "" : ": " + remark))
                                : List.of(
                                        Prose.oneLine(card.title()),
                                        card.headline().text(),
                                        (joined(card.items().stream(), ", ")
                                                        + (remark.isEmpty() ? "" : " (" + remark + ")"))
                                                .strip()));
            }
            TerminalTable.align(rows, out);
        }
    }

    private static String joined(Stream<Line> lines, String separator) {
        return lines.map(Line::text).filter(text -> !text.isEmpty()).collect(Collectors.joining(separator));
    }
}
