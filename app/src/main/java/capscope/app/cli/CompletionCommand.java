package capscope.app.cli;

import capscope.graph.text.InputException;
import capscope.graph.text.Prose;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "completion",
        description = "Print a script that completes commands and options in bash or zsh.",
        footer = {"  source <(capscope completion bash)", "  source <(capscope completion zsh)"})
final class CompletionCommand {
    private static final List<String> SHELLS = List.of("bash", "zsh");

    @Parameters(arity = "0..1", paramLabel = "SHELL", description = "bash or zsh. Default: bash.")
    String shell = "bash";

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    /** One script serves both shells: in zsh it turns on bash's completion functions. */
    String script(CommandLine commands) {
        if (!SHELLS.contains(shell)) {
            throw new InputException("there is no completion for '" + shell + "'; choose " + Prose.or(SHELLS));
        }
        return AutoComplete.bash("capscope", commands);
    }
}
