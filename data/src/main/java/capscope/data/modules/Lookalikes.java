package capscope.data.modules;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Names the files that people take for SPIR-V modules. */
final class Lookalikes {
    private static final List<Map.Entry<String, String>> SIGNATURES = List.of(
            Map.entry("DXBC", "a DirectX shader (DXBC or DXIL); compile it for SPIR-V"),
            Map.entry("MTLB", "a Metal library"),
            Map.entry("BC\u00c0\u00de", "LLVM bitcode"),
            Map.entry("\177ELF", "an ELF program or library"),
            Map.entry("PK\3\4", "a ZIP archive; unpack it first"),
            Map.entry("\37\213", "a gzip archive; unpack it first"),
            Map.entry("\211PNG", "a PNG picture"),
            Map.entry("; SPIR-V", "SPIR-V assembly; assemble it with spirv-as"),
            Map.entry("OpCapability", "SPIR-V assembly; assemble it with spirv-as"),
            Map.entry("#version", "GLSL source; compile it first"),
            Map.entry("version https://git-lfs", "a Git LFS pointer; run 'git lfs pull'"),
            Map.entry("{", "JSON"));

    private Lookalikes() {}

    static String guess(byte[] bytes) {
        for (Map.Entry<String, String> signature : SIGNATURES) {
            String start = signature.getKey();
            if (bytes.length >= start.length()
                    && IntStream.range(0, start.length()).allMatch(i -> bytes[i] == (byte) start.charAt(i))) {
                return signature.getValue();
            }
        }
        boolean text = IntStream.range(0, Math.min(bytes.length, 256)).noneMatch(i -> bytes[i] >= 0 && bytes[i] < '\t');
        return text ? "text; if it is a shader's source, compile it first" : "some other binary data";
    }
}
