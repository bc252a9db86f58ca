package capscope.app.report;

import capscope.graph.text.InputException;
import java.nio.file.InvalidPathException;
import java.util.Arrays;

/** Words a failure for the user, who never sees a stack trace. */
public final class Failures {
    private Failures() {}

    public static String describe(Throwable failure) {
        if (failure instanceof InputException || failure instanceof InvalidPathException) {
            return String.valueOf(failure.getMessage());
        }
        if (failure instanceof OutOfMemoryError) {
            return "out of memory; allow more with CAPSCOPE_OPTS=-Xmx4g";
        }
        String place = Arrays.stream(failure.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("capscope."))
                .findFirst()
                .map(frame -> " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
                .orElse("");
        return "internal error, please report it: " + failure + place;
    }
}
