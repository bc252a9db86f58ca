package capscope.tests.commands;

class FunctionCommandTest {
    @TempDir
    Path folder;

    @Test
    void eachOverloadIsALineWithItsPlace() throws IOException {
        Files.writeString(folder.resolve("a.slang"), "[require(hlsl, sm_6_0)]\r\nvoid f(int x) {}\r\nvoid f() {}");
        List<Map<String, Object>> lines = Run.of("function", "f", "--source", folder.toString(), "--format", "json").jsonLines();
        assertThat(lines).map(line -> line.get("line")).containsExactly(2, 3);
        assertThat(Run.<List<Object>>at(lines.get(0), "requirement", "cells")).singleElement().asString().contains("_sm_6_0");
        assertThat(Run.<Object>at(lines.get(1), "requirement", "cells")).isNull();
    }
}
