package capscope.tests.benchmark;

import java.io.PrintStream;
import java.util.Locale;

/** The Markdown table, printed row by row. Times are in nanoseconds. */
record Results(PrintStream out) {
    static Results begin(PrintStream out) {
        out.println("| Work | Measured | Peer | Ratio | Goal |\n|---|---:|---|---:|---|");
        return new Results(out);
    }

    void time(String work, double nanos, String goal) {
        row(work, duration(nanos), "", "", goal);
    }

    /** A peer's time of NaN means that it is not installed. */
    void against(String work, double nanos, String peer, double peerNanos, String goal) {
        boolean absent = Double.isNaN(peerNanos);
        row(
                work,
                duration(nanos),
                peer + ": " + (absent ? "not installed" : duration(peerNanos)),
                absent ? "" : ratio(nanos, peerNanos),
                goal);
    }

    void tenfold(String work, double nanos, double usualNanos) {
        against(work + ", ten times the input", nanos, "the usual input", usualNanos, "12×");
    }

    void memory(String work, double megabytes, String peer, double peerMegabytes, String goal) {
        row(work, megabytes(megabytes), peer + ": " + megabytes(peerMegabytes), ratio(megabytes, peerMegabytes), goal);
    }

    private static String megabytes(double amount) {
        return String.format(Locale.ROOT, "%.1f MB", amount);
    }

    void row(String work, String measured, String peer, String ratio, String goal) {
        out.println("| " + String.join(" | ", work, measured, peer, ratio, goal) + " |");
    }

    static String ratio(double measured, double peer) {
        return String.format(Locale.ROOT, "%.2f×", measured / peer);
    }

    private static String duration(double nanos) {
        if (nanos < 1e4) {
            return String.format(Locale.ROOT, "%.1f ns", nanos);
        }
        return String.format(Locale.ROOT, nanos < 1e7 ? "%.2f ms" : "%.0f ms", nanos / 1e6);
    }
}
