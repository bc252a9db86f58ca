package capscope.graph.modules;

import java.util.List;

/**
 * Something in a module that any one of some capabilities allows.
 *
 * @param strict whether a module with none of them is invalid; if not, the need only explains a declaration
 */
record Need(List<String> anyOf, String cause, boolean strict) {}
