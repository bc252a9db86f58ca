package capscope.data.io;

/** Hears how far slow work has come, and can stop it. */
@FunctionalInterface
public interface Progress {
    Progress NONE = fraction -> {};

    /**
     * Reports a step.
     *
     * @param fraction from 0 to 1, or negative if the total is not known
     * @throws CancellationException if the user has cancelled
     */
    void reached(double fraction);
}
