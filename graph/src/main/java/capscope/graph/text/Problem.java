package capscope.graph.text;

/** Something wrong at one place in a text. */
public record Problem(Span span, String message) {}
