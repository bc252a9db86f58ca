package capscope.tests.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** Times in nanoseconds. */
final class Samples {
    /** Results go here, so that the compiler cannot drop the work. */
    static volatile Object sink;

    private final List<Double> times = new ArrayList<>();

    /** The median of the runs that fit in a fixed time, after warming up for as long. */
    static double warm(Setup setup, Callable<?> work) throws Exception {
        long budget = setup.repeats(600) * 1_000_000L;
        repeat(budget, work);
        return repeat(budget, work).median();
    }

    /** One time for each piece of work, after a round that warms up. */
    static Samples each(List<Callable<?>> works) throws Exception {
        for (Callable<?> work : works) {
            sink = work.call();
        }
        Samples samples = new Samples();
        for (Callable<?> work : works) {
            samples.time(work);
        }
        return samples;
    }

    private static Samples repeat(long budget, Callable<?> work) throws Exception {
        Samples samples = new Samples();
        long start = System.nanoTime();
        do {
            samples.time(work);
        } while (System.nanoTime() - start < budget);
        return samples;
    }

    void time(Callable<?> work) throws Exception {
        long start = System.nanoTime();
        sink = work.call();
        add((double) (System.nanoTime() - start));
    }

    void add(double nanos) {
        times.add(nanos);
    }

    double median() {
        return percentile(50);
    }

    /** By nearest rank. */
    double percentile(int percent) {
        return times.stream().sorted().toList().get((int) Math.ceil(times.size() * percent / 100.0) - 1);
    }
}
