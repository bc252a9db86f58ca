package capscope.graph.definitions;

import capscope.graph.text.Span;

/** A name as it stands at one place in the text. */
public record Mention(String name, int offset) {
    public Span span() {
        return new Span(offset, offset + name.length());
    }
}
