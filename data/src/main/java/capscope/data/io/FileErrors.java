package capscope.data.io;

import capscope.graph.text.InputException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Turns the JDK's file exceptions, whose messages are often a bare path, into sentences. */
public final class FileErrors {
    private FileErrors() {}

    public static InputException cannot(String verb, Object what, IOException failure) {
        return new InputException("cannot " + verb + " " + what + ": " + reason(failure), failure);
    }

    private static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return reason == null ? failure.getClass().getSimpleName() : reason;
    }
}
