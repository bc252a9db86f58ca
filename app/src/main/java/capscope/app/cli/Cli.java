package capscope.app.cli;

import capscope.app.answers.Version;
import capscope.data.io.Reads;
import capscope.graph.text.InputException;
import capscope.graph.text.Names;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

/** Runs one command line. */
public final class Cli {
    private static final List<Class<? extends Subcommand>> COMMANDS = List.of(
            FeaturesCommand.class,
            TimelineCommand.class,
            ReachCommand.class,
            ScanCommand.class,
            ListCommand.class,
            ShowCommand.class,
            CalcCommand.class,
            MatrixCommand.class,
            CompareCommand.class,
            GraphCommand.class,
            CheckCommand.class,
            DiffCommand.class,
            LintCommand.class,
            SpirvCommand.class,
            ModuleCommand.class,
            DeviceCommand.class,
            FunctionCommand.class,
            ExplainCommand.class,
            UseCommand.class,
            CompletionCommand.class);

    @Command(
            name = "capscope",
            customSynopsis = {
                "capscope [FILE...] [--capdef SOURCE]   open the window",
                "       capscope COMMAND [OPTION...]           answer without a display",
                "       capscope --version"
            },
            description = "Explores which shader capabilities HLSL, GLSL, SPIR-V, Metal and CUDA support.",
            footer =
                    "%nRun 'capscope COMMAND --help' for options and examples.%nExit codes: 0 success, 1 a negative finding, 2 bad input or usage.")
    private static final class Root {}

    private Cli() {}

    /** No arguments, or files or {@code --capdef} in place of a command. */
    public static boolean wantsWindow(String[] arguments) {
        if (arguments.length == 0) {
            return true;
        }
        String first = arguments[0];
        return first.startsWith("--capdef")
                || (!names().contains(first)
                        && !first.equals("help")
                        && !first.startsWith("-")
                        && new File(first).exists());
    }

    /** Returns the exit code. */
    public static int run(String[] arguments, InputStream in, OutputStream out, OutputStream err) {
        Terminal terminal = new Terminal(in, out, err);
        int code = Terminal.BAD_INPUT;
        try {
            try {
                code = dispatch(List.of(arguments), terminal);
            } finally {
                terminal.out().flush();
            }
        } catch (IOException failure) {
            // A reader such as `head` that has seen enough is no fault.
            if (!"Broken pipe".equals(failure.getMessage())) {
                terminal.error("input or output failed: " + failure.getMessage());
            }
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
            terminal.error(failure);
        }
        return terminal.hasFailed() ? Terminal.BAD_INPUT : code;
    }

    private static int dispatch(List<String> arguments, Terminal terminal) throws IOException {
        String name = arguments.isEmpty() ? "help" : arguments.get(0);
        if (name.equals("--version") || name.equals("-V")) {
            terminal.print("CapScope " + Version.current() + "\n");
            return Terminal.SUCCESS;
        }
        if (name.equals("help") || name.equals("--help") || name.equals("-h")) {
            terminal.print((arguments.size() > 1 ? parser(arguments.get(1)) : everything())
                    .getUsageMessage(CommandLine.Help.Ansi.OFF));
            return Terminal.SUCCESS;
        }
        CommandLine parser = parser(name);
        try {
            parser.parseArgs(arguments.subList(1, arguments.size()).toArray(new String[0]));
        } catch (CommandLine.ParameterException misuse) {
            throw new InputException(
                    misuse.getMessage() + "\nRun 'capscope " + name + " --help' for its usage.", misuse);
        }
        if (parser.isUsageHelpRequested()) {
            terminal.print(parser.getUsageMessage(CommandLine.Help.Ansi.OFF));
            return Terminal.SUCCESS;
        }
        Reads reads = Reads.record();
        try (reads) {
            return parser.<Subcommand>getCommand().run(terminal);
        }
    }

    private static List<String> names() {
        List<String> names = new ArrayList<>();
        for (Class<?> command : COMMANDS) {
            names.add(command.getSimpleName().replace("Command", "").toLowerCase(Locale.ROOT));
        }
        return names;
    }

    /** Only the command that runs is built, since picocli reads each one by reflection. */
    private static CommandLine parser(String name) {
        if (!names().contains(name)) {
            throw new InputException(
                    name.startsWith("-")
                            ? "options follow the command, as in 'capscope calc " + name
                                    + " ...'; run 'capscope --help'"
                            : Names.unknown("command or file", name, names())
                                    + "\nRun 'capscope --help' for the commands.");
        }
        CommandLine parser = new CommandLine(COMMANDS.get(names().indexOf(name)))
                .setExpandAtFiles(false)
                .setUsageHelpWidth(100);
        CommandSpec spec = parser.getCommandSpec();
        spec.name("capscope " + spec.name())
                .usageMessage()
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .footerHeading("%nExamples:%n");
        return parser;
    }

    static CommandLine everything() {
        CommandLine root = new CommandLine(new Root());
        COMMANDS.forEach(root::addSubcommand);
        return root.setUsageHelpWidth(100);
    }
}
