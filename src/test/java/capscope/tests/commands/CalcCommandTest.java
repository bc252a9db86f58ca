package capscope.tests.commands;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.tests.Run;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CalcCommandTest {
    private static Object value(String line) {
        return Run.of("calc", "--format", "json", line).json().get("value");
    }

    @Test
    void attributesAreAUnionOfJoins() {
        assertThat(value("equal([require(hlsl, sm_6_0)] [require(cuda)], hlsl + sm_6_0 | cuda)"))
                .isEqualTo(true);
    }

    @Test
    void emptyAndImpossibleSetsDiffer() {
        assertThat(Run.<Object>at(value("()"), "cells")).isNull();
        assertThat(Run.<List<Object>>at(value("hlsl + glsl"), "cells")).isEmpty();
    }

    @Test
    void whyGivesTheChain() {
        assertThat(value("why(ser, _sm_6_3)")).isEqualTo(List.of("ser", "raytracing", "_sm_6_3"));
        assertThat(value("why(ser, _sm_6_6)")).isNull();
    }

    @Test
    void missingCountsAtoms() {
        assertThat(Run.of("calc", "--target", "hlsl", "missing(sm_6_4, sm_6_6)").out())
                .contains("2 atoms missing", "SM 6.5, SM 6.6");
    }

    @Test
    void aBadLineGetsItsErrorAndTheRestRun() {
        Run run = Run.fed("let x = sm_6_6\r\nSM_6.5\r\nimplies(x, sm_6_5)", "calc", "--format", "json");
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.jsonLines().get(1).get("error")).asString().contains("did you mean sm_6_5");
        assertThat(run.jsonLines().get(2)).containsEntry("value", true);
        assertThat(run.err()).contains("^~~~~~");
    }

    @Test
    void deepNestingIsRefused() {
        assertThat(Run.of("calc", "(".repeat(5000) + "ser" + ")".repeat(5000)).err())
                .contains("limit of 200");
    }

    @Test
    void noLineCausesAnInternalError() {
        List<String> parts = List.of(
                "ser",
                "hlsl",
                "glsl",
                "_sm_6_0",
                "raygen",
                "stage",
                "()",
                "(",
                ")",
                ",",
                "+",
                "|",
                "[require(",
                ")]",
                "let x =",
                "\"",
                "x",
                "é",
                "why(ser,",
                "better(ser, hlsl,",
                "missing(",
                "common((),",
                "equal(",
                "satisfies((),",
                "meets(ser,",
                "incompatible(",
                "flags(ser,",
                "check(ser,\"-target");
        Random random = new Random(7);
        String lines = Stream.generate(() -> random.ints(1 + random.nextInt(6), 0, parts.size())
                        .mapToObj(parts::get)
                        .collect(Collectors.joining(" ")))
                .limit(20_000)
                .collect(Collectors.joining("\n"));
        Run run = Run.fed(lines, "calc");
        assertThat(run.err()).doesNotContain("internal error");
        assertThat(run.out()).contains("true", "HLSL");
    }
}
