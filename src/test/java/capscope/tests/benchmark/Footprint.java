package capscope.tests.benchmark;

import java.lang.management.ManagementFactory;

/** What this process uses. Call it off the UI thread. */
final class Footprint {
    private static final int SETTLING_MILLIS = 3000;
    private static final int IDLE_MILLIS = 3000;

    private Footprint() {}

    /** The processor time of all threads over three seconds, once the start's background work has had time to end. */
    static double idleNanos() throws InterruptedException {
        // The first reading loads classes, which must not count.
        processorNanos();
        Thread.sleep(SETTLING_MILLIS);
        long before = processorNanos();
        Thread.sleep(IDLE_MILLIS);
        return (double) (processorNanos() - before);
    }

    static double heapMegabytes() throws InterruptedException {
        // JavaFX frees some objects only after a collection has cleared their weak references.
        ManagementFactory.getMemoryMXBean().gc();
        Thread.sleep(300);
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1048576.0;
    }

    private static long processorNanos() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos();
    }
}
