package capscope.data.scan;

import capscope.graph.scan.Place;
import capscope.graph.scan.Porting;
import capscope.graph.spirv.modules.ShaderModule;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What slangc made of one entry point for one target.
 *
 * @param outcome unknown if it gave no verdict
 * @param output what it printed or, for an unknown, why it gave none
 * @param module the SPIR-V that it wrote, or null
 */
public record Compiled(
        Porting.Outcome outcome, String output, @Nullable ShaderModule module) {
    /** Slang words an error with its place before it, or since 2026 with its place on the next line. */
    private static final Pattern ERROR = Pattern.compile(
            "(?m)^(?:(.{1,1000}?)\\((\\d{1,9})\\): )?(?:fatal |internal )?(?:error|abort) ?\\[?E?(\\d+)]?: (.*)(?:\\R *--> (.{1,1000}):(\\d{1,9}):\\d+$)?");

    private static final Pattern DETAIL = Pattern.compile("\\^+ (\\S.*)");

    /** {@code place} is null if it names none. */
    public record Complaint(
            String code, String text, @Nullable Place place) {}

    /** The first error in some output, or null. */
    public static @Nullable Complaint complaint(String output) {
        Matcher error = ERROR.matcher(output);
        if (!error.find()) {
            return null;
        }
        int file = error.group(5) != null ? 5 : 1;
        Matcher detail =
                DETAIL.matcher(output.substring(error.end()).lines().limit(5).collect(Collectors.joining("\n")));
        return new Complaint(
                "E" + error.group(3),
                (file == 5 && detail.find() ? detail.group(1) : error.group(4)).strip(),
                error.group(file) == null
                        ? null
                        : new Place(error.group(file), Integer.parseInt(error.group(file + 1))));
    }
}
