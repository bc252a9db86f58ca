package capscope.tests.commands;

import static org.assertj.core.api.Assertions.assertThat;

import capscope.tests.Run;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HelpTest {
    static List<String> commands() {
        String listing = Run.of("--help").out();
        return Pattern.compile("(?m)^  ([a-z]+)  ")
                .matcher(listing.substring(listing.indexOf("Commands:")))
                .results()
                .map(row -> row.group(1))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("commands")
    void helpHasAnExample(String command) {
        Run help = Run.of(command, "--help");
        assertThat(help.code()).isZero();
        assertThat(help.out()).containsPattern("(?s)Examples:.*capscope " + command);
        assertThat(Run.of("help", command).out()).isEqualTo(help.out());
    }

    @Test
    void completionKnowsEveryCommandAndRefusesOtherShells() {
        assertThat(commands()).contains("list", "completion");
        assertThat(Run.of("completion", "zsh").out())
                .contains("--capdef", "bashcompinit")
                .contains(commands().stream()
                        .map(name -> "_picocli_capscope_" + name)
                        .toList());
        Run fish = Run.of("completion", "fish");
        assertThat(fish.code()).isEqualTo(2);
        assertThat(fish.err()).contains("bash or zsh");
    }
}
