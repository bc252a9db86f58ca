package capscope.app.cli;

import capscope.app.answers.explain.ExplainAnswer;
import capscope.data.io.FileErrors;
import capscope.data.io.Progress;
import capscope.data.io.TextFiles;
import capscope.data.logs.LogReader;
import capscope.data.open.Lookalike;
import capscope.graph.explain.LogMessage;
import capscope.graph.slang.calculator.Calculator;
import capscope.graph.text.InputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "explain",
        description = "Give the cause and the fix of each capability error in a log.",
        footer = {"  capscope explain build.log", "  slangc shader.slang -target spirv 2>&1 | capscope explain"})
final class ExplainCommand extends SlangCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description =
                    "A log of slangc, DXC, glslang, spirv-val, the Vulkan validation layer, Direct3D 12, Metal or MoltenVK. Default: standard input.")
    String file = "-";

    @Mixin
    SourceOption source = new SourceOption();

    @Mixin
    SdkOption sdk = new SdkOption();

    @Override
    int run(Terminal terminal) throws IOException {
        Calculator calculator = source.calculator(this, source.catalogue(this, terminal), terminal);
        ExplainAnswer answer = ExplainAnswer.of(calculator, sdk.registry, messages(terminal));
        emit(answer.document(), terminal);
        terminal.note(answer.passedOver());
        return Terminal.SUCCESS;
    }

    private static List<LogMessage> read(InputStream bytes, String name, Terminal terminal) throws IOException {
        BufferedReader log = new BufferedReader(TextFiles.reader(bytes));
        Lookalike kind = Lookalike.of(log);
        List<LogMessage> messages = LogReader.read(log, Progress.NONE);
        if (messages.isEmpty()) {
            terminal.note("No capability errors recognised in " + name + "."
                    + (kind.isOtherThan(Lookalike.LOG) ? " It seems to be " + kind.description() + "." : ""));
        }
        return messages;
    }

    private List<LogMessage> messages(Terminal terminal) throws IOException {
        if (file.isEmpty()) {
            throw new InputException("the path is empty; give a log file, or none for standard input");
        }
        if (file.equals("-")) {
            return read(terminal.in(), "standard input", terminal);
        }
        Path path = Path.of(file);
        try (InputStream bytes = TextFiles.open(path)) {
            return read(bytes, file, terminal);
        } catch (IOException failure) {
            throw FileErrors.cannot("read", path, failure);
        }
    }
}
