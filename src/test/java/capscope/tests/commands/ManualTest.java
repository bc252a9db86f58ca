package capscope.tests.commands;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.tests.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs every command that the manual shows in a shell block. */
class ManualTest {
    private static final Pattern SHELL_BLOCK = Pattern.compile("```sh\n(.*?)```", Pattern.DOTALL);
    private static final Pattern WORD = Pattern.compile("'([^']*)'|\"([^\"]*)\"|(#.*)|(\\S+)");

    static List<String> commands() throws IOException {
        Path project = Path.of(System.getProperty("project.dir"));
        List<String> commands = new ArrayList<>();
        try (Stream<Path> pages = Files.list(project.resolve("docs"))) {
            for (Path page : Stream.concat(
                            Stream.of(project.resolve("README.md")),
                            pages.filter(path -> path.toString().endsWith(".md")))
                    .toList()) {
                SHELL_BLOCK
                        .matcher(Files.readString(page))
                        .results()
                        .flatMap(block -> block.group(1).lines())
                        .filter(line -> line.startsWith("./capscope "))
                        .forEach(commands::add);
            }
        }
        return commands;
    }

    @ParameterizedTest
    @MethodSource("commands")
    void runs(String command) {
        Run run = Run.of(WORD.matcher(command)
                .results()
                .skip(1)
                .filter(word -> word.group(3) == null)
                .map(word ->
                        word.group(1) != null ? word.group(1) : word.group(2) != null ? word.group(2) : word.group(4))
                .toArray(String[]::new));
        assertThat(run.code()).as(run.err()).isIn(0, 1);
        assertThat(run.out()).isNotBlank();
    }
}
