package capscope.app.cli;

import capscope.app.report.Format;
import capscope.app.report.modules.ModuleTable;
import capscope.app.report.modules.ModuleText;
import capscope.data.devices.DeviceReports;
import capscope.data.io.Progress;
import capscope.data.modules.ModuleFiles;
import capscope.graph.modules.ShaderModule;
import capscope.graph.text.InputException;
import capscope.graph.vulkan.DeviceSupport;
import capscope.graph.vulkan.Registry;
import capscope.graph.vulkan.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "module",
        description = "Show what SPIR-V modules need, and which devices run them.",
        footer = {"  capscope module shader.spv", "  capscope module shaders/ --device report.json --format json"})
final class ModuleCommand extends BaseCommand {
    /** More modules than this get a table. */
    private static final int MOST_IN_FULL = 20;

    @Parameters(arity = "1..*", paramLabel = "PATH", description = "A .spv file, or a folder to search.")
    List<String> paths = new ArrayList<>();

    @Option(
            names = "--device",
            paramLabel = "FILE",
            description = "A device report or profile, as 'capscope device' takes it. May be repeated.")
    List<String> reports = new ArrayList<>();

    @Option(names = "--full", description = "Describe each module, however many there are.")
    boolean full;

    @Override
    int run(Terminal terminal) throws IOException {
        if (paths.contains("")) {
            throw new InputException("a path is empty; give a .spv file or a folder");
        }
        Registry registry = registry();
        Consumer<InputException> onError = bad -> terminal.error(bad.getMessage());
        List<DeviceSupport> devices = DeviceReports.supports(reports, registry, onError);
        List<ShaderModule> modules =
                ModuleFiles.scan(paths.stream().map(Path::of).toList(), registry.grammar(), Progress.NONE, onError);
        if (modules.isEmpty()) {
            return Terminal.BAD_INPUT;
        }
        if (prints(Format.TABLE) && (full || modules.size() <= MOST_IN_FULL)) {
            for (int i = 0; i < modules.size(); i++) {
                terminal.print(
                        (i == 0 ? "" : "\n") + ModuleText.of(modules.get(i).file(), modules.get(i), devices));
            }
        } else {
            emit(ModuleTable.of(registry, modules, devices), terminal);
        }
        ShaderModule all = ShaderModule.together(modules);
        if (prints(Format.TABLE) && modules.size() > 1) {
            terminal.print("\n" + ModuleText.of("All " + all.file() + " together", all, devices));
        }
        boolean refused =
                devices.stream().anyMatch(device -> ModuleTable.fit(all, device).verdict() == Verdict.NO);
        return refused ? Terminal.FINDING : Terminal.SUCCESS;
    }
}
