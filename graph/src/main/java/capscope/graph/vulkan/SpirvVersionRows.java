package capscope.graph.vulkan;

import java.util.List;

/** How Vulkan allows a SPIR-V version, in the form of the registry's rows for capabilities. */
public final class SpirvVersionRows {
    private SpirvVersionRows() {}

    public static List<Enable> of(int spirvVersion) {
        return Ways.ofVersion(spirvVersion).stream()
                .flatMap(way -> way.rows().stream())
                .toList();
    }
}
