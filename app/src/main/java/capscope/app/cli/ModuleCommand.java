package capscope.app.cli;

import capscope.app.answers.enabling.EnablingAnswer;
import capscope.app.answers.modules.ModuleAnswer;
import capscope.data.devices.DeviceReports;
import capscope.data.io.Progress;
import capscope.data.modules.ModuleFiles;
import capscope.graph.spirv.modules.ShaderModule;
import capscope.graph.text.InputException;
import capscope.graph.vulkan.devices.ModuleFits;
import capscope.graph.vulkan.rules.Registry;
import capscope.graph.vulkan.rules.VulkanVersion;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "module",
        description = "Show what SPIR-V modules need, and which devices run them.",
        footer = {
            "  capscope module shader.spv",
            "  capscope module shaders/ --device report.json --format json",
            "  capscope module shaders/ --enable 1.2 --format c"
        })
final class ModuleCommand extends SlangCommand {

    @Parameters(arity = "1..*", paramLabel = "PATH", description = "A .spv file, or a folder to search.")
    List<String> paths = new ArrayList<>();

    @Option(
            names = "--device",
            paramLabel = "FILE",
            description = "A device report or profile, as 'capscope device' takes it. May be repeated.")
    List<String> reports = new ArrayList<>();

    @Option(names = "--full", description = "Describe each module, however many there are.")
    boolean full;

    @Option(
            names = "--enable",
            paramLabel = "X.Y",
            description = "Show what to enable for them all under this Vulkan version. --format c gives the code.")
    @Nullable
    String enable;

    @Mixin
    SdkOption sdk = new SdkOption();

    @Override
    int run(Terminal terminal) throws IOException {
        if (paths.contains("")) {
            throw new InputException("a path is empty; give a .spv file or a folder");
        }
        if (capdef != null) {
            // A script may name its definitions for all commands. No answer here rests on them, but they must load.
            catalogue(terminal);
        }
        Registry registry = sdk.registry.get();
        VulkanVersion version = enable == null ? null : sdk.version("--enable", enable);
        ModuleFits fits = new ModuleFits(registry, DeviceReports.supports(reports, registry, terminal::error));
        List<ShaderModule> modules = ModuleFiles.scan(
                paths.stream().map(Path::of).toList(), registry.grammar(), Progress.NONE, terminal::error);
        if (modules.isEmpty()) {
            return Terminal.BAD_INPUT;
        }
        if (version != null) {
            EnablingAnswer answer = EnablingAnswer.of(version, ModuleAnswer.together(modules, fits));
            emit(answer, terminal);
            return !answer.plan().unmet().isEmpty()
                            || fits.refuses(answer.modules().module().needs())
                    ? Terminal.FINDING
                    : Terminal.SUCCESS;
        }
        emit(ModuleAnswer.of(modules, fits, full), terminal);
        return modules.stream().map(ShaderModule::needs).anyMatch(fits::refuses) ? Terminal.FINDING : Terminal.SUCCESS;
    }
}
