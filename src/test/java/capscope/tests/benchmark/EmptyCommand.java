package capscope.tests.benchmark;

import picocli.CommandLine;

/** The least that a picocli program does. */
@CommandLine.Command(name = "empty", mixinStandardHelpOptions = true)
public final class EmptyCommand implements Runnable {
    public static void main(String[] arguments) {
        System.exit(new CommandLine(new EmptyCommand()).execute(arguments));
    }

    @Override
    public void run() {}
}
