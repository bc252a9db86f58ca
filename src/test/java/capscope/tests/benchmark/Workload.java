package capscope.tests.benchmark;

/** A group of rows. */
interface Workload {
    /** What {@code --only} matches. */
    String name();

    void run(Setup setup, Results results) throws Exception;
}
