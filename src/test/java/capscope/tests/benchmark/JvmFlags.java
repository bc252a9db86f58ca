package capscope.tests.benchmark;

import java.lang.management.ManagementFactory;

/** Prints the flags that the launcher gave Java, so that a peer can have the same. */
public final class JvmFlags {
    private JvmFlags() {}

    public static void main(String[] arguments) {
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(flag -> !flag.startsWith("-XX:DumpLoadedClassList"))
                .forEach(System.out::println);
    }
}
