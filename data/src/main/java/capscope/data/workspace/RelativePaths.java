package capscope.data.workspace;

import capscope.data.sources.Releases;
import capscope.data.sources.SlangSource;
import java.io.File;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes paths relative to a folder and reads them back. It works on text, so a missing drive changes nothing. */
record RelativePaths(Path folder) {
    private static final Pattern LEADING_DOTS = Pattern.compile("\\.\\.?(?:/\\.\\.)*+(?=$|[/@])");

    /** What is no absolute path, such as a tag or a baseline, stays as it is. A revision after an @ is kept whole. */
    String relative(String text) {
        String path = slashed(text);
        String up = ".";
        for (Path above = folder; above != null; above = above.getParent()) {
            String prefix = slashed(above.toString()).replaceFirst("/$", "");
            if (!path.isEmpty()
                    && (path.equals(prefix)
                            || path.startsWith(prefix + "/")
                            || (!prefix.isEmpty() && path.startsWith(prefix + "@")))) {
                return up + path.substring(prefix.length());
            }
            up = up.equals(".") ? ".." : up + "/..";
        }
        return path;
    }

    String path(String text) {
        return text.isEmpty()
                ? text
                : text.matches("\\.\\.?(/\\.\\.)*+@.*")
                        ? anchored(text)
                        : folder.resolve(text).normalize().toString();
    }

    /** A word without a slash is a baseline's name or {@code this}. */
    String device(String text) {
        return text.contains("/") ? path(text) : text;
    }

    String source(String text) {
        if (text.isEmpty()
                || text.equals(SlangSource.BUILT_IN)
                || Releases.isTag(text)
                || new File(text).isAbsolute()) {
            return text;
        }
        return anchored(text);
    }

    private String anchored(String text) {
        Matcher dots = LEADING_DOTS.matcher(text);
        if (!dots.lookingAt()) {
            return anchored("./" + text);
        }
        String start = folder.resolve(dots.group()).normalize().toString();
        String rest = text.substring(dots.end());
        return start.endsWith(File.separator) && rest.startsWith("/") ? start + rest.substring(1) : start + rest;
    }

    private static String slashed(String path) {
        return path.replace(File.separatorChar, '/');
    }
}
