package capscope.data.scan;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.data.capdef.Capdef;
import capscope.data.guide.Guides;
import capscope.graph.guide.Language;
import capscope.graph.scan.Floor;
import capscope.graph.scan.Porter;
import capscope.graph.scan.Porting;
import capscope.graph.scan.PortingFacts;
import capscope.graph.scan.ShaderEntry;
import capscope.graph.scan.ShaderScanner;
import capscope.graph.text.SourceText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScannerTest {
    private static final String COMPUTE = "[numthreads(1, 1, 1)] void main() ";

    /** Names and texts in turn. The first file is scanned. */
    private static List<ShaderEntry> scan(Map<String, String> defines, String... files) {
        Map<String, SourceText> all = new HashMap<>();
        for (int i = 0; i < files.length; i += 2) {
            all.put(files[i], new SourceText(files[i], files[i + 1]));
        }
        return new ShaderScanner(Guides.builtIn(), (wanted, from) -> all.get(wanted), defines)
                .scan(all.get(files[0]))
                .entries();
    }

    private static ShaderEntry entry(String... files) {
        return scan(Map.of(), files).get(0);
    }

    private static List<String> features(ShaderEntry entry) {
        return entry.features().stream()
                .map(use -> use.feature().id())
                .filter(id -> !id.endsWith("-shaders"))
                .distinct()
                .toList();
    }

    private static Porting on(Language target, ShaderEntry entry) {
        return new Porter(Guides.builtIn(), BuiltInPorting.facts(), Capdef.builtIn(), Floor.of(List.of()))
                .judge(entry, List.of(target))
                .on(target);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            void dead() { double x; } @ { }                                                             ~ ``
            void used() { double x; } @ { used(); }                                                     ~ doubles
            @ { /* double */ "double"; } // double                                                      ~ ``
            uint WaveActiveSum(uint x) { return x; } @ { WaveActiveSum(1); }                            ~ ``
            uint WaveActiveSum(uint x, uint y) { return x; } @ { WaveActiveSum(1); }                    ~ wave-arithmetic
            void f(int a) { } void f(int a, int b = 1, int c = 2) { half h; } void f() { double d; } @ { f(1); } ~ half-floats
            @ { float half = 0.5; half *= 2; }                                                          ~ ``
            struct A { void go() { double x; } }; struct B { void go() { } }; @ { B b; b.go(); }        ~ ``
            struct A { }; extension A { void go() { int8_t x; } } @ { A a; a.go(); }                    ~ int8
            struct A { __init() { double x; } }; @ { let a = A(); }                                     ~ doubles
            namespace n { void go() { double x; } } @ { n::go(); }                                      ~ doubles
            typedef double Real; @ { Real r; }                                                          ~ doubles
            typealias Real = double; @ { let r = Real(1); }                                             ~ doubles
            cbuffer C : register(b0) { double a; half b; }; @ { b; }                                    ~ half-floats
            RayQuery<0> q : register(t0); @ { q.Abort(); }                                              ~ ray-queries
            static const int n = 2 * 3; static int m[n * 2]; @ { m[n]; }                                ~ ``
            #define T(n) double##n\\n@ { T(2) x; }                                                      ~ doubles
            #define ID(x) x\\n#define CALL ID\\n@ { CALL(WaveActiveSum)(1); }                           ~ wave-arithmetic
            #define V(...) f(__VA_ARGS__)\\nvoid f(int a, int b) { half h; } @ { V(1, 2); }             ~ half-floats
            #define double float\\n#define A A B\\n#define B A\\n@ { double x; A; }                     ~ ``
            #define N 3\\n#if N * 2 > 5 && !defined(M) || 1 / 0\\n@ { half h; }\\n#else\\n@ { double d; }\\n#endif ~ half-floats
            #if 0\\n#if 1\\n#error no\\n#endif\\n#elif (1 << 2) == 4 ? 1 : 0\\n@ { half h; }\\n#endif   ~ half-floats
            #define LONG \\\\n  double /* a\\n b */ x;\\n@ { LONG }                                     ~ doubles
            """)
    void findsWhatAnEntryPointReaches(String source, String expected) {
        for (String lineEnd : List.of("\n", "\r\n", "\r")) {
            ShaderEntry entry = entry("a.slang", source.replace("@", COMPUTE).replace("\\n", lineEnd));
            assertThat(entry.trouble()).isNull();
            assertThat(String.join(" ", features(entry))).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            a.slang     ~ [shader("pixel")] void p() { } [shader("raygeneration")] void r() { }           ~ p fragment, r raygen
            a.hlsl      ~ [outputtopology("line")] [NumThreads(1, 1, 1)] void m() { }                    ~ m mesh
            a.hlsl      ~ struct V { float4 p : SV_POSITION; }; V make() { } V VS() { return make(); } float4 PS(V v) : SV_TARGET0 { } ~ VS vertex, PS fragment
            a.hlsl      ~ void main(float4 p : POSITION, out float4 o : SV_Position) { }                 ~ main vertex
            a.vert.hlsl ~ void main() { }                                                                ~ main vertex
            a.tese      ~ layout(triangles) in; void main() { }                                          ~ main domain
            """)
    void findsEntryPoints(String file, String source, String expected) {
        assertThat(scan(Map.of(), file, source).stream()
                        .map(entry -> entry.name() + " " + entry.stage())
                        .collect(Collectors.joining(", ")))
                .isEqualTo(expected);
    }

    @Test
    void aBlockerHasItsFileLineAndCallsThroughIncludesAndImports() {
        ShaderEntry entry = entry(
                "a.slang",
                "import my_lib.count;\n" + COMPUTE + "{ count(); }",
                "my-lib/count.slang",
                "#include \"add.h\"\n#include \"add.h\"\nvoid count() { add(); }",
                "add.h",
                "#pragma once\nRWStructuredBuffer<uint> total;\nvoid add() {\n InterlockedAdd(total[0], 1); }");
        Porting.Hindrance blocker = on(Language.WGSL, entry).blockers().get(0);
        assertThat(blocker.site().place()).hasToString("add.h:4");
        assertThat(blocker.site().calls()).containsExactly("main", "count", "add");
        assertThat(blocker.instead()).contains("Atomic<T>");
        assertThat(on(Language.METAL, entry).outcome()).isEqualTo(Porting.Outcome.CLEAR);
    }

    @Test
    void aMacroOfTheBuildPicksABranch() {
        String source = COMPUTE + "{\n#if WIDE == 2\ndouble x;\n#endif\n}";
        assertThat(features(scan(Map.of("WIDE", "2"), "a.slang", source).get(0)))
                .containsExactly("doubles");
        assertThat(features(entry("a.slang", source))).isEmpty();
    }

    @Test
    void aTargetSwitchKeepsEachBranchToItsTargets() {
        String wide = "void wide() { double x; } " + COMPUTE;
        ShaderEntry guarded = entry(
                "a.slang", wide + "{ __target_switch { case hlsl: case spirv: wide(); break; default: break; } }");
        assertThat(on(Language.METAL, guarded).outcome()).isEqualTo(Porting.Outcome.CLEAR);
        assertThat(on(Language.SPIRV, guarded).needs()).containsExactly("Float64");
        assertThat(on(Language.METAL, entry("a.slang", wide + "{ __target_switch { case hlsl: wide(); } }"))
                        .blockers())
                .map(Porting.Hindrance::message)
                .containsExactly("this __target_switch has no case for Metal");
    }

    @Test
    void theUsersOwnAttributeCounts() {
        ShaderEntry entry =
                entry("a.slang", "[require(hlsl)] [require(spirv)] void own() { } " + COMPUTE + "{ own(); }");
        assertThat(List.of(
                        on(Language.GLSL, entry).outcome(),
                        on(Language.SPIRV, entry).outcome()))
                .containsExactly(Porting.Outcome.BLOCKED, Porting.Outcome.CLEAR);
    }

    @Test
    void glslsBlocksAndLayoutsCount() {
        assertThat(
                        features(
                                entry(
                                        "a.frag",
                                        "#version 450\nlayout(early_fragment_tests) in;\nlayout(push_constant) uniform P { double d; } p;\nuniform U { half h; };\nvoid main() { p.d; }")))
                .containsExactlyInAnyOrder("early-depth", "push-constants", "doubles");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            '#include "gone.h"'                 ~ cannot find the include "gone.h"
            '#include "a.slang"'                ~ cycle
            import gone;                        ~ cannot find the module gone
            import b;                           ~ cycle
            '#if 1'                             ~ no #endif
            '#endif'                            ~ has no #if
            '#if 1 +'                           ~ cannot be read
            '#error pick a mode'                ~ pick a mode
            void f() { if (x { }                ~ no partner
            '#define A(x) x x x x x x x x x x\\nA(A(A(A(A(A(A(A(1))))))))' ~ limit of 1000000
            """)
    void whatCannotBeReadIsUnknownWithItsReason(String start, String reason) {
        for (ShaderEntry entry : scan(
                Map.of(), "a.slang", start.replace("\\n", "\n") + "\n" + COMPUTE + "{ }", "b.slang", "import a;")) {
            assertThat(on(Language.HLSL, entry).outcome()).isEqualTo(Porting.Outcome.UNKNOWN);
            assertThat(on(Language.HLSL, entry).blockers().get(0).message()).contains(reason);
            return;
        }
        throw new AssertionError("the file has no row");
    }

    @Test
    void itsFactsNameFeaturesOrWordsThatExist() {
        PortingFacts facts = BuiltInPorting.facts();
        assertThat(facts.passed().keySet()).allMatch(key -> Guides.builtIn().find(key.split(" ", -1)[0]) != null);
        assertThat(facts.instead().keySet())
                .map(key -> key.split(" ", -1)[0])
                .allMatch(subject -> Guides.builtIn().find(subject) != null
                        || !facts.intrinsics().of(subject).isEmpty()
                        || !facts.intrinsics().of("StructuredBuffer." + subject).isEmpty());
    }

    @Test
    void anyTextGetsAVerdictAndNoException() {
        List<String> pieces = List.of(
                ("#if |#ifdef |#else|#elif |#endif|#define |#undef |#include |\"a.slang\"|<|>|#pragma |#|##|\\|\n|\n|\n|(|)|(|)|{|}|{|}|[|]|;|,|.|:|::|=|*|/|/*|*/|//|\"|'|R\"|...|A |B |A(|0|1|x |defined |"
                                + "import |a|__include |struct |extension |namespace |cbuffer |operator|property |typedef |__init|__target_switch |__stage_switch |case |default|hlsl|spirv_asm |layout|out |in|"
                                + "[shader(|[require(|[numthreads(1,1,1)] void main()|float4 main() : SV_Target|[patchconstantfunc(|InterlockedAdd(|.add(|.Gather(|.Sample(|vector<|double |sv_|void f(")
                        .split("\\|"));
        Random random = new Random(14);
        int entries = 0;
        for (int round = 0; round < 20_000; round++) {
            String noise = random.ints(1 + random.nextInt(30), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            String text = List.of(
                            noise, COMPUTE + "{ x; f(); " + noise + "}", noise + ";\n" + COMPUTE + "{ A; B; x; f(); }")
                    .get(round % 3);
            try {
                for (ShaderEntry entry :
                        scan(Map.of(), List.of("a.slang", "a.hlsl", "a.frag").get(round / 3 % 3), text)) {
                    entries += on(Language.WGSL, entry).outcome() == Porting.Outcome.UNKNOWN ? 0 : 1;
                }
            } catch (RuntimeException failure) {
                throw new AssertionError(text, failure);
            }
        }
        assertThat(entries).isGreaterThan(1000);
    }
}
