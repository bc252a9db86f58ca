package capscope.app.cli;

import capscope.app.answers.modules.ModuleAnswer;
import capscope.app.answers.reach.Asks;
import capscope.app.answers.reach.Shares;
import capscope.app.answers.scan.Compilations;
import capscope.app.answers.scan.ScanAnswer;
import capscope.app.answers.scan.ScanFinding;
import capscope.app.document.Block;
import capscope.app.document.Format;
import capscope.app.document.Line;
import capscope.app.document.TerminalText;
import capscope.data.devices.BuiltInFleet;
import capscope.data.devices.DeviceReports;
import capscope.data.guide.Guides;
import capscope.data.io.Progress;
import capscope.data.open.FileKind;
import capscope.data.registry.Registries;
import capscope.data.scan.Baseline;
import capscope.data.scan.BuiltInPorting;
import capscope.data.scan.Project;
import capscope.data.scan.SlangcRuns;
import capscope.data.sources.DownloadNeeded;
import capscope.data.sources.SlangSource;
import capscope.data.sources.SourceIndex;
import capscope.data.workspace.Screened;
import capscope.data.workspace.Workspace;
import capscope.data.workspace.WorkspaceFiles;
import capscope.graph.definitions.Catalogue;
import capscope.graph.guide.Language;
import capscope.graph.scan.Floor;
import capscope.graph.scan.Ported;
import capscope.graph.scan.Porter;
import capscope.graph.scan.ShaderEntry;
import capscope.graph.slang.calculator.Calculator;
import capscope.graph.slang.functions.FunctionIndex;
import capscope.graph.spirv.modules.ShaderModule;
import capscope.graph.support.Scope;
import capscope.graph.text.InputException;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.devices.ModuleFits;
import capscope.graph.vulkan.reach.Fleet;
import capscope.graph.vulkan.rules.Registry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "scan",
        description = "Show what the entry points of Slang, HLSL or GLSL source use, and where they will not port.",
        footer = {
            "  capscope scan shaders/",
            "  capscope scan shaders/ --target metal,wgsl --profile sm_6_0 --baseline known.jsonl",
            "  capscope scan shaders/ --slangc slangc -o findings.sarif"
        })
final class ScanCommand extends SlangCommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "PATH",
            description = "A file or a folder of shaders, or a workspace that names them and their floor.")
    List<String> paths = new ArrayList<>();

    @Option(
            names = "--target",
            paramLabel = "T",
            split = ",",
            description = "A target that the project must run on. Default: those of --profile, or else all six.")
    List<String> targets = new ArrayList<>();

    @Option(
            names = "--profile",
            paramLabel = "P",
            split = ",",
            description = "A version that it must run on, such as sm_6_0 or metal_2_4. May be repeated.")
    List<String> profiles = new ArrayList<>();

    @Option(
            names = "--baseline",
            paramLabel = "FILE",
            description =
                    "Fail only on findings that this file lacks. If there is no such file, it is written with today's.")
    @Nullable
    String baseline;

    @Option(
            names = "--slangc",
            paramLabel = "FILE",
            description = "Compile each entry point for each target with this compiler.")
    @Nullable
    String slangc;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "For one run of slangc. Default: " + SlangcRuns.USUAL_SECONDS + ".")
    int seconds = SlangcRuns.USUAL_SECONDS;

    @Option(
            names = "--device",
            paramLabel = "FILE",
            description = "With --slangc, judge the SPIR-V on these devices too. May be repeated.")
    List<String> devices = new ArrayList<>();

    @Mixin
    ProjectOptions options = new ProjectOptions();

    @Override
    int run(Terminal terminal) throws IOException {
        if (seconds < 1 || (slangc == null && !devices.isEmpty()) || "".equals(slangc) || "".equals(baseline)) {
            throw new InputException(
                    seconds < 1
                            ? "--time-limit is at least 1"
                            : slangc == null && !devices.isEmpty()
                                    ? "--device needs the SPIR-V that --slangc gives"
                                    : "a path is empty");
        }
        List<String> floorWords = new ArrayList<>(
                Stream.concat(targets.stream(), profiles.stream()).toList());
        Project project = options.project(paths.stream()
                .flatMap(path -> FileKind.WORKSPACE.isNamed(Path.of(path))
                        ? ofWorkspace(Path.of(path), floorWords).stream()
                        : Stream.of(path))
                .toList());
        Floor floor = Floor.of(floorWords);
        List<ShaderEntry> entries = ProjectOptions.scan(project, terminal);
        if (entries.isEmpty()) {
            return Terminal.BAD_INPUT;
        }
        Catalogue catalogue = catalogue(terminal);
        FunctionIndex core =
                new FunctionIndex(SourceIndex.of(coreModule(), List.of(), Progress.NONE, terminal::error), catalogue);
        ScanAnswer answer = ScanAnswer.of(
                entries,
                new Porter(Guides.builtIn(), BuiltInPorting.facts().withCore(core, catalogue), catalogue, floor),
                floor.targets().isEmpty() ? Language.ALL : floor.targets());
        if (slangc != null) {
            Compilations compiled = Compilations.of(
                    new SlangcRuns(slangc, project, Registries.builtIn().grammar(), seconds),
                    entries,
                    answer.targets(),
                    new Calculator(catalogue, core).withGuide(Guides::builtIn),
                    Registries::builtIn,
                    terminal.progress("Compiling"));
            compiled.troubles().forEach(terminal::error);
            answer = compiled.over(answer);
        }
        answer = baseline == null ? answer : accepting(answer, Path.of(baseline), terminal);
        emit(answer, terminal);
        boolean refused = onVulkan(answer, catalogue, terminal);
        return refused || answer.hasFindings() ? Terminal.FINDING : Terminal.SUCCESS;
    }

    /** Its floor holds unless the command line has one, and its macros give way to those there. */
    private List<String> ofWorkspace(Path file, List<String> floor) {
        Screened screened = Screened.of(Workspace.EMPTY, WorkspaceFiles.read(file), file);
        Workspace work = screened.harmless();
        if (!screened.remotePaths().isEmpty()
                || work.list(Workspace.Listing.SHADERS).isEmpty()) {
            throw new InputException(file
                    + (screened.remotePaths().isEmpty()
                            ? " names no shaders"
                            : " names a path on another computer; give that path itself if you trust it"));
        }
        floor.addAll(
                floor.isEmpty() ? Asks.items(work.settings().getOrDefault(Workspace.Setting.FLOOR, "")) : List.of());
        options.includeFolders.addAll(work.list(Workspace.Listing.INCLUDE_FOLDERS));
        options.defines.addAll(0, Asks.items(work.settings().getOrDefault(Workspace.Setting.DEFINES, "")));
        return work.list(Workspace.Listing.SHADERS);
    }

    /** A scan downloads nothing. */
    private Map<String, String> coreModule() {
        try {
            return source().isEmpty() ? Map.of() : SlangSource.offline(source()).coreModule(Progress.NONE);
        } catch (DownloadNeeded absent) {
            return Map.of();
        }
    }

    private static ScanAnswer accepting(ScanAnswer answer, Path file, Terminal terminal) {
        if (!Files.exists(file)) {
            answer.saveAsBaseline(file);
            terminal.note("Wrote " + file + ", which accepts today's findings.");
        }
        ScanAnswer rest = answer.accepting(new Baseline(file));
        terminal.note("The baseline accepts "
                + Prose.count(
                        ScanFinding.in(answer).size() - ScanFinding.in(rest).size(), "finding") + ".");
        return rest;
    }

    /** Adds to the text the reach and the devices' verdicts. Returns whether a device refuses a module. */
    private boolean onVulkan(ScanAnswer answer, Catalogue catalogue, Terminal terminal) throws IOException {
        boolean shown = prints(Format.TABLE) && answer.targets().contains(Language.SPIRV);
        if (!shown && devices.isEmpty()) {
            return false;
        }
        Registry registry = Registries.builtIn();
        ModuleFits fits = new ModuleFits(registry, DeviceReports.supports(devices, registry, terminal::error));
        List<Block> verdicts = answer.modules().isEmpty()
                ? List.of()
                : ModuleAnswer.together(answer.modules(), fits).verdicts();
        if (shown) {
            Fleet fleet = BuiltInFleet.of(registry);
            TerminalText.write(
                    List.of(Line.of(Shares.sentence(
                            fleet,
                            new Asks(fleet, Scope.allTargets(catalogue))
                                    .ofSource(
                                            answer.entries().stream()
                                                    .map(Ported::entry)
                                                    .toList(),
                                            answer.modules())
                                    .verdicts()))),
                    terminal.out());
            TerminalText.write(verdicts, terminal.out());
        }
        List<ShaderModule> refused = answer.modules().stream()
                .filter(module -> fits.refuses(module.needs()))
                .toList();
        refused.forEach(module -> terminal.note(module.file() + ": a device cannot run it"));
        return !refused.isEmpty();
    }
}
