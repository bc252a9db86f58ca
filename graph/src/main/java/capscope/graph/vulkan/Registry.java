package capscope.graph.vulkan;

import capscope.graph.spirv.Grammar;

/** The two Khronos registries that answers come from. */
public record Registry(Grammar grammar, VulkanRegistry vulkan) {
    public String label() {
        return grammar.label() + ", " + vulkan.label();
    }
}
