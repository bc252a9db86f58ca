package capscope.graph.scan;

import capscope.graph.slang.functions.Lexer;
import capscope.graph.text.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** Evaluates the condition of an {@code #if}, in which a name that is no macro is 0. */
final class IfCondition {
    /** Loosest first. */
    private static final List<List<String>> OPERATORS = Stream.of(
                    "||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %")
            .map(level -> List.of(level.split(" ")))
            .toList();

    private final List<String> tokens;
    private int at;
    private int depth;

    private IfCondition(List<String> tokens) {
        this.tokens = tokens;
    }

    static boolean holds(List<String> written, Macros macros) {
        List<String> tokens = new ArrayList<>();
        for (int i = 0; i < written.size(); i++) {
            boolean bracket = i + 1 < written.size() && written.get(i + 1).equals("(");
            int name = i + (bracket ? 2 : 1);
            if (written.get(i).equals("defined") && name < written.size()) {
                tokens.add(macros.has(written.get(name)) ? "1" : "0");
                i = name + (bracket ? 1 : 0);
            } else {
                tokens.add(written.get(i));
            }
        }
        IfCondition condition = new IfCondition(macros.expand(tokens, null));
        long value = condition.choice();
        if (condition.at < condition.tokens.size()) {
            throw unreadable();
        }
        return value != 0;
    }

    private static InputException unreadable() {
        return new InputException("the condition of this #if cannot be read");
    }

    private String token(int ahead) {
        return at + ahead < tokens.size() ? tokens.get(at + ahead) : "";
    }

    private void expect(String symbol) {
        if (!token(0).equals(symbol)) {
            throw unreadable();
        }
        at++;
    }

    private long choice() {
        long value = binary(0);
        if (!token(0).equals("?")) {
            return value;
        }
        at++;
        long then = nested(this::choice);
        expect(":");
        long otherwise = nested(this::choice);
        return value != 0 ? then : otherwise;
    }

    private long nested(LongSupplier inner) {
        if (++depth > Macros.DEEPEST_NESTING) {
            throw new InputException("this #if nests deeper than the limit of " + Macros.DEEPEST_NESTING);
        }
        long value = inner.getAsLong();
        depth--;
        return value;
    }

    private String operator() {
        String two = token(0) + token(1);
        return OPERATORS.stream().anyMatch(level -> level.contains(two)) ? two : token(0);
    }

    private long binary(int level) {
        if (level == OPERATORS.size()) {
            return unary();
        }
        long value = binary(level + 1);
        for (String operator = operator(); OPERATORS.get(level).contains(operator); operator = operator()) {
            at += operator.length();
            value = apply(operator, value, binary(level + 1));
        }
        return value;
    }

    private static long apply(String operator, long a, long b) {
        return switch (operator) {
            case "||" -> bit(a != 0 || b != 0);
            case "&&" -> bit(a != 0 && b != 0);
            case "|" -> a | b;
            case "^" -> a ^ b;
            case "&" -> a & b;
            case "==" -> bit(a == b);
            case "!=" -> bit(a != b);
            case "<" -> bit(a < b);
            case ">" -> bit(a > b);
            case "<=" -> bit(a <= b);
            case ">=" -> bit(a >= b);
            case "<<" -> a << b;
            case ">>" -> a >> b;
            case "+" -> a + b;
            case "-" -> a - b;
            case "*" -> a * b;
            // It may stand where the other side of && or ?: decides.
            default -> b == 0 ? 0 : operator.equals("/") ? a / b : a % b;
        };
    }

    private static long bit(boolean holds) {
        return holds ? 1 : 0;
    }

    private long unary() {
        String token = token(0);
        at++;
        return switch (token) {
            case "!" -> bit(nested(this::unary) == 0);
            case "-" -> -nested(this::unary);
            case "+" -> nested(this::unary);
            case "~" -> ~nested(this::unary);
            case "(" -> {
                long value = nested(this::choice);
                expect(")");
                yield value;
            }
            default -> operand(token);
        };
    }

    private long operand(String token) {
        if (token.isEmpty() || Lexer.kind(token, 0) != Lexer.WORD || token(0).equals("(")) {
            throw unreadable();
        }
        try {
            return Character.isDigit(token.charAt(0))
                    ? Long.decode(token.replaceFirst("[uUlL]+$", ""))
                    : bit(token.equals("true"));
        } catch (NumberFormatException notANumber) {
            throw new InputException("'" + token + "' is no number", notANumber);
        }
    }
}
