package capscope.graph.vulkan;

import java.util.List;

/**
 * A version, capability or extension that keeps a fit from being a yes.
 *
 * @param ways every way to get it, in words; none if Vulkan has none or the registry lacks the name
 * @param vuid the rule that a device without it breaks, or "" if the registry lacks the name
 */
public record Obstacle(String name, Verdict verdict, List<String> ways, String vuid) {}
