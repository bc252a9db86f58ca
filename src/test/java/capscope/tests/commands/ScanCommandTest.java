package capscope.tests.commands;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.data.devices.TestReports;
import capscope.tests.Run;
import capscope.tests.StandInSlangc;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScanCommandTest {
    @TempDir
    Path folder;

    private Path shaders;

    @BeforeEach
    void writeAShader() throws IOException {
        shaders = Files.createDirectory(folder.resolve("my shaders"));
        write("leaves.slang", StandInSlangc.resource("leaves.slang"));
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(shaders.resolve(name), text);
    }

    private Run scan(Object... options) {
        return Run.of(Stream.concat(Stream.of("scan", shaders), Stream.of(options))
                .map(Object::toString)
                .toArray(String[]::new));
    }

    private static List<String> verdicts(Run run, String target) {
        return run.jsonLines().stream()
                .map(line -> line.get("entryPoint") + " " + Run.at(line, "targets", target, "verdict"))
                .toList();
    }

    @Test
    void aFindingPrintsAsACompilersDoesAndFailsTheBuild() {
        Run run = scan("--target", "metal");
        assertThat(run.code()).isEqualTo(1);
        assertThat(run.out())
                .contains("\n" + shaders.resolve("leaves.slang")
                        + ":7: Slang has no clip on Metal (shade > cutOut). Write if (x < 0) discard;\n");
        assertThat(scan("--target", "hlsl,spirv").code()).isZero();
    }

    @Test
    void anAttributeThatTheDefinitionsCannotJudgeIsUnknown() throws IOException {
        write("new.slang", "[require(later_name)] void f() { } [numthreads(1, 1, 1)] void later() { f(); }");
        write("old.slang", "[require(hlsl)] void f() { } [numthreads(1, 1, 1)] void own() { f(); }");
        Run run = scan("--format=json");
        assertThat(verdicts(run, "hlsl")).contains("later unknown", "own clear");
        assertThat(verdicts(run, "metal")).contains("later unknown", "own blocked");
        assertThat(verdicts(run, "wgsl")).contains("own unknown");
        assertThat(run.out()).contains("these definitions have no 'later_name'");
    }

    @Test
    void aProfileIsAFloor() throws IOException {
        write("sum.hlsl", "[numthreads(1, 1, 1)] void sum() {\n WaveMatch(1); }");
        Run run = scan("--profile", "cs_6_0");
        assertThat(run.code()).isEqualTo(1);
        assertThat(run.out())
                .contains(
                        "sum.hlsl:2: Wave match: needs SM 6.5, and the floor is SM 6.0",
                        "HLSL: SM 6.5, for Wave match in sum.hlsl")
                .doesNotContain("Metal");
        assertThat(scan("--profile", "sm_6_5").code()).isZero();
        assertThat(scan("--profile", "sm_9").err()).contains("'sm_9' is no target or profile");
    }

    @Test
    void aWorkspaceHoldsTheProjectAndItsFloor() throws IOException {
        write("wide.slang", "#include \"type.h\"\n[numthreads(1, 1, 1)] void wide() { REAL x; }");
        Files.writeString(
                Files.createDirectory(folder.resolve("inc")).resolve("type.h"),
                "#if WIDE\n#define REAL double\n#endif");
        Path workspace = Files.writeString(
                folder.resolve("team.capscope"),
                "{\"capscope_workspace\": 1, \"shaders\": [\"my shaders\"], \"include_folders\": [\"inc\"], \"defines\": \"A, WIDE=1\", \"floor\": \"wgsl\"}");
        assertThat(Run.of("scan", workspace.toString()).out())
                .contains("Doubles: not in WGSL")
                .doesNotContain("Metal");
        assertThat(Run.of("scan", workspace.toString(), "-DWIDE=0").out()).doesNotContain("Doubles");
    }

    @Test
    void aFileThatCannotBeReadIsUnknownAndTheRestRun() throws IOException {
        write("broken.slang", "import gone;\n[numthreads(1, 1, 1)] void lost() { }");
        Run run = scan("--format", "json");
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("broken.slang:1: cannot find the module gone");
        assertThat(verdicts(run, "hlsl")).containsExactly("lost unknown", "shade clear");
    }

    @Test
    void aBaselineAcceptsTodaysFindingsWhereverTheyMove() throws IOException {
        Path baseline = folder.resolve("known.jsonl");
        assertThat(scan("--target=metal", "--baseline", baseline).code()).isZero();
        assertThat(baseline).content(StandardCharsets.UTF_8).contains("\"my shaders/leaves.slang\"");
        write("leaves.slang", "\n\n" + StandInSlangc.resource("leaves.slang"));
        assertThat(scan("--target=metal", "--baseline", baseline).code()).isZero();
        write("new.slang", "[numthreads(1, 1, 1)] void wide() { double x; }");
        Run run = scan("--target=metal", "--baseline", baseline, "--format=sarif");
        assertThat(run.code()).isEqualTo(1);
        List<Map<String, Object>> results =
                Run.at(Run.<List<Object>>at(run.json(), "runs").get(0), "results");
        assertThat(results)
                .singleElement()
                .satisfies(result -> assertThat(result.toString())
                        .contains("ruleId=doubles", "level=error", "my%20shaders/new.slang", "startLine=1"));
        assertThat(scan("--baseline", shaders.resolve("new.slang")).err()).contains("is no baseline");
    }

    @Test
    void slangcHasTheLastWordAndIsAskedOnlyOnce() throws IOException {
        StandInSlangc slangc = StandInSlangc.in(folder.resolve("tool"));
        write("typo.slang", StandInSlangc.resource("typo.slang"));
        Run run = scan("--target=metal,spirv", "--slangc", slangc.script(), "--format=json");
        assertThat(verdicts(run, "metal")).containsExactly("shade fails", "typo fails");
        assertThat(verdicts(run, "spirv")).containsExactly("shade compiles", "typo compiles");
        assertThat(run.out()).contains("\"line\":2,\"message\":\"slangc: 'xyzw' is not a member", "\"instead\":\"");
        assertThat(scan("--target=metal,spirv", "--slangc", slangc.script(), "--format=json"))
                .isEqualTo(run);
        assertThat(slangc.runs()).hasSize(4);
        write("typo.slang", StandInSlangc.resource("typo.slang") + " ");
        scan("--target=metal,spirv", "--slangc", slangc.script());
        assertThat(slangc.runs()).hasSize(6);
        assertThat(shaders.toFile().list()).containsExactlyInAnyOrder("leaves.slang", "typo.slang");
    }

    @Test
    void theSpirvThatItWritesGoesToDevicesAndReach() throws IOException {
        Path device = Files.writeString(folder.resolve("gpu.json"), TestReports.desktop(1, "Narrow", false, false));
        Run run = scan(
                "--target=spirv",
                "--slangc",
                StandInSlangc.in(folder.resolve("tool")).script(),
                "--device",
                device);
        assertThat(run.code()).isEqualTo(1);
        assertThat(run.out()).contains("Narrow: no", "Android 19% of 2,521");
        assertThat(scan("--target=spirv").out()).contains("Android 100% of 2,521");
    }

    @ParameterizedTest
    @CsvSource({
        "hangs, did not finish within 1 second",
        "crashes, ended with code 139",
        "lacks, spirv-opt",
        "babbles, nonsense"
    })
    void aCompilerThatMisbehavesGivesNoVerdict(String entry, String reason) throws IOException {
        write("odd.slang", "[numthreads(1, 1, 1)] void " + entry + "() { }");
        Run run = scan(
                "--target=hlsl",
                "--slangc",
                StandInSlangc.in(folder.resolve("tool")).script(),
                "--time-limit=1",
                "--format=json");
        assertThat(verdicts(run, "hlsl")).containsExactly("shade compiles", entry + " unknown");
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains(reason).doesNotContain("\033");
    }

    @Test
    void aStringGoesOnPastAWindowsLineEnd() throws IOException {
        write(
                "signed.hlsl",
                "#define ROOT \"CBV(b0), \\\r\n SRV(t0)\"\r\n[RootSignature(ROOT)] [numthreads(1, 1, 1)] void signs() { }");
        assertThat(verdicts(scan("--target=hlsl", "--format=json"), "hlsl"))
                .containsExactly("shade clear", "signs clear");
    }

    @Test
    void sourceIsAnItemOfReach() throws IOException {
        Path wide = write("wide.comp", "#version 450\nvoid main() { double x; }");
        List<Map<String, Object>> blockers =
                Run.at(Run.of("reach", shaders.toString(), "--format=json").json(), "blockers");
        assertThat(blockers)
                .singleElement()
                .satisfies(blocker -> assertThat(blocker)
                        .containsEntry("name", "doubles")
                        .containsEntry("files", List.of(wide.toString())));
    }

    private Path checkout(String name, String cutting, String clip) throws IOException {
        Path source = Files.createDirectories(folder.resolve(name).resolve("source/slang"));
        Files.writeString(
                source.resolve("slang-capabilities.capdef"),
                "abstract target; def hlsl : target; def metal : target; def _sm_5_0 : hlsl; def _sm_6_0 : _sm_5_0; abstract stage; def fragment : stage; alias cutting = "
                        + cutting + "; alias unused = " + cutting + ";");
        Files.writeString(
                source.resolve("hlsl.meta.slang"),
                "[require(" + clip + ")] void clip(float x); [require(cutting)] void other();");
        return folder.resolve(name);
    }

    @Test
    void aLoadedCoreModuleTakesThePlaceOfTheBuiltInLimits() throws IOException {
        assertThat(verdicts(scan("--capdef", checkout("mine", "_sm_5_0 | metal", "cutting"), "--format=json"), "metal"))
                .containsExactly("shade clear");
    }

    @Test
    void aDiffKeepsWhatTouchesTheSourceByCause() throws IOException {
        String old = checkout("old", "_sm_5_0 | metal", "cutting").toString();
        Run raised = Run.of(
                "diff", old, checkout("new", "_sm_6_0 | metal", "cutting").toString(), "--source", shaders.toString());
        assertThat(raised.out())
                .contains("== cutting ==", "SM 5.0, and now SM 6.0", "leaves.slang:7", "loss")
                .doesNotContain("unused", "other");
        assertThat(Run.of(
                                "diff",
                                old,
                                checkout("narrow", "_sm_5_0 | metal", "_sm_5_0").toString(),
                                "--source",
                                shaders.toString())
                        .out())
                .contains("== clip ==", "any version, and now not available");
    }
}
