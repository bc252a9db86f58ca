package capscope.app.document;

/** A part of an answer, which the terminal prints and the window lays out. */
public sealed interface Block permits Line, Fact, Section, Cards, Bars, Table {}
