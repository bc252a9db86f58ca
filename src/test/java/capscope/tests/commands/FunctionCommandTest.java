package capscope.tests.commands;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.tests.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FunctionCommandTest {
    @TempDir
    Path folder;

    @Test
    void eachOverloadIsALineWithItsPlace() throws IOException {
        Files.writeString(folder.resolve("a.slang"), "[require(hlsl, sm_6_0)]\r\nvoid f(int x) {}\r\nvoid f() {}");
        List<Map<String, Object>> lines = Run.of("function", "f", "--source", folder.toString(), "--format", "json")
                .jsonLines();
        assertThat(lines).map(line -> line.get("line")).containsExactly(2, 3);
        assertThat(Run.<List<Object>>at(lines.get(0), "requirement", "cells"))
                .singleElement()
                .asString()
                .contains("_sm_6_0");
        assertThat(Run.<Object>at(lines.get(1), "requirement", "cells")).isNull();
    }
}
