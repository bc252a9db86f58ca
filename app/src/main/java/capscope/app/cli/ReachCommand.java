package capscope.app.cli;

import capscope.app.answers.reach.Asks;
import capscope.app.answers.reach.ReachAnswer;
import capscope.data.devices.BuiltInFleet;
import capscope.data.devices.FleetReader;
import capscope.data.io.Progress;
import capscope.data.modules.ModuleFiles;
import capscope.data.open.FileKind;
import capscope.graph.scan.ShaderEntry;
import capscope.graph.slang.calculator.Calculator;
import capscope.graph.slang.calculator.LineException;
import capscope.graph.spirv.modules.ShaderModule;
import capscope.graph.support.Scope;
import capscope.graph.text.InputException;
import capscope.graph.text.Names;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.reach.Ask;
import capscope.graph.vulkan.reach.Audience;
import capscope.graph.vulkan.reach.Fleet;
import capscope.graph.vulkan.reach.ModulesAsk;
import capscope.graph.vulkan.reach.Platform;
import capscope.graph.vulkan.reach.Reach;
import capscope.graph.vulkan.rules.Registry;
import capscope.graph.vulkan.rules.VulkanVersion;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "reach",
        description = "Count the GPU models that meet all the items on Vulkan, and rank what keeps the others out.",
        footer = {
            "  capscope reach ray-queries half-floats",
            "  capscope reach shaders/ --platform android -o reach.png",
            "  capscope reach Int64 VK_EXT_mesh_shader --reports fleet.zip"
        })
final class ReachCommand extends SlangCommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "ITEM",
            description =
                    "A feature, an expression, a name from SPIR-V or Vulkan, or a file or a folder of SPIR-V modules or of source.")
    List<String> items = new ArrayList<>();

    @Option(
            names = "--reports",
            paramLabel = "PATH",
            description = "Count these device reports instead: a file, a folder or a zip. May be repeated.")
    List<String> reports = new ArrayList<>();

    @Option(
            names = "--platform",
            paramLabel = "P",
            split = ",",
            description = "Only windows, linux, android, macos or ios.")
    List<String> platforms = new ArrayList<>();

    @Option(
            names = "--vendor",
            paramLabel = "V",
            split = ",",
            description = "Only this vendor's models, such as nvidia or arm.")
    List<String> vendors = new ArrayList<>();

    @Option(
            names = "--vulkan",
            paramLabel = "X.Y",
            description = "Only models with this Vulkan version or a later one.")
    @Nullable
    String vulkan;

    @Mixin
    SdkOption sdk = new SdkOption();

    @Mixin
    ProjectOptions options = new ProjectOptions();

    @Override
    int run(Terminal terminal) throws IOException {
        if (reports.contains("")
                || items.stream().anyMatch(item -> Asks.items(item).isEmpty())) {
            throw new InputException("an item or a path is empty");
        }
        Calculator calculator = calculator(catalogue(terminal));
        Registry registry = sdk.registry.get();
        List<Platform> systems = platforms.stream()
                .map(typed -> choice("platform", typed, List.of(Platform.values()), Platform::key))
                .distinct()
                .toList();
        VulkanVersion version = vulkan == null ? null : sdk.version("--vulkan", vulkan);
        Map<Boolean, List<String>> byKind = items.stream().collect(Collectors.partitioningBy(ReachCommand::isPath));
        List<String> names = byKind.getOrDefault(false, List.of()).stream()
                .flatMap(item -> Asks.items(item).stream())
                .toList();
        // Where a folder has both, the modules say more than their source.
        Map<Boolean, List<String>> bySource = byKind.getOrDefault(true, List.of()).stream()
                .collect(Collectors.partitioningBy(path -> {
                    Set<FileKind> kinds = FileKind.of(Path.of(path));
                    return kinds.contains(FileKind.SHADER) && !kinds.contains(FileKind.MODULE);
                }));
        List<Path> paths =
                bySource.getOrDefault(false, List.of()).stream().map(Path::of).toList();
        List<String> sources = bySource.getOrDefault(true, List.of());

        // On the built-in counts first, so that a misspelt name is told before any reports are read.
        Fleet fleet = BuiltInFleet.of(registry);
        List<Ask> asks = asks(names, fleet, calculator, terminal);
        if (terminal.hasFailed()) {
            return Terminal.BAD_INPUT;
        }
        List<ShaderModule> modules = paths.isEmpty()
                ? List.of()
                : ModuleFiles.scan(paths, registry.grammar(), Progress.NONE, terminal::error);
        List<ShaderEntry> entries =
                sources.isEmpty() ? List.of() : ProjectOptions.scan(options.project(sources), terminal);
        if ((!paths.isEmpty() && modules.isEmpty()) || (!sources.isEmpty() && entries.isEmpty())) {
            return Terminal.BAD_INPUT;
        }
        if (!reports.isEmpty()) {
            fleet = FleetReader.read(reports, registry, terminal.progress("Reading reports"), terminal::error);
            asks = asks(names, fleet, calculator, terminal);
        }
        if (!modules.isEmpty()) {
            asks.add(ModulesAsk.of(fleet, modules));
        }
        if (!entries.isEmpty()) {
            asks.add(new Asks(fleet, Scope.allTargets(calculator.catalogue())).ofSource(entries, List.of()));
        }
        List<String> known = Audience.vendors(fleet);
        Audience audience = new Audience(
                systems,
                vendors.stream()
                        .map(typed -> choice("vendor", typed, known, name -> name))
                        .distinct()
                        .toList(),
                version);
        Reach reach = new Reach(fleet, audience, asks);
        if (reach.total().models() == 0) {
            throw new InputException(reach.whyEmpty());
        }
        emit(new ReachAnswer(reach, ""), terminal);
        return Terminal.SUCCESS;
    }

    /** A folder may have a capability's name, as compute does. A word is then the folder only if it holds modules or source. */
    private static boolean isPath(String item) {
        File file = new File(item);
        return item.contains("/")
                || item.contains(File.separator)
                || item.endsWith(".spv")
                || (file.exists()
                        && !Collections.disjoint(FileKind.of(file.toPath()), Set.of(FileKind.MODULE, FileKind.SHADER)));
    }

    private List<Ask> asks(List<String> names, Fleet fleet, Calculator calculator, Terminal terminal) {
        Asks asking = new Asks(fleet, Scope.allTargets(calculator.catalogue()));
        List<Ask> asks = new ArrayList<>();
        for (String name : names) {
            try {
                asks.addAll(asking.of(name, calculator, sdk.items));
            } catch (InputException bad) {
                terminal.error(
                        new File(name).exists()
                                ? name + " is no name that CapScope knows, and holds no module or source"
                                : bad instanceof LineException line
                                        ? describe(name, line)
                                        : String.valueOf(bad.getMessage()));
            }
        }
        return asks;
    }

    private static <T> T choice(String noun, String typed, List<T> choices, Function<T, String> word) {
        return choices.stream()
                .filter(each -> Names.fold(word.apply(each)).equals(Names.fold(typed)))
                .findFirst()
                .orElseThrow(() -> new InputException("no GPU model has the " + noun + " '" + typed + "'; choose "
                        + Prose.or(choices.stream().map(word).toList())));
    }
}
