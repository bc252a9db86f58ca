package capscope.app.cli;

import capscope.app.answers.devices.DeviceAnswer;
import capscope.data.devices.DeviceReports;
import capscope.graph.definitions.Catalogue;
import capscope.graph.text.InputException;
import capscope.graph.vulkan.devices.DeviceSupport;
import capscope.graph.vulkan.rules.Registry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "device",
        description = "Show what Vulkan devices support, side by side.",
        footer = {"  capscope device this", "  capscope device report.json vulkan-1.3"})
final class DeviceCommand extends SlangCommand {
    @Parameters(
            paramLabel = "FILE",
            description =
                    "A device report or profile, a folder or a zip of them, this for this computer, or vulkan-1.0 to vulkan-1.4.")
    List<String> sources = new ArrayList<>();

    @Option(names = "--all", description = "Show what several devices share too.")
    boolean all;

    @Mixin
    SdkOption sdk = new SdkOption();

    @Override
    int run(Terminal terminal) throws IOException {
        if (sources.isEmpty()) {
            throw new InputException("give a device report, this, or a baseline such as vulkan-1.3");
        }
        Registry registry = sdk.registry.get();
        Catalogue catalogue = catalogue(terminal);
        List<DeviceSupport> devices = DeviceReports.supports(sources, registry, terminal::error);
        if (devices.isEmpty()) {
            return Terminal.BAD_INPUT;
        }
        emit(DeviceAnswer.of(catalogue, registry, devices, !all), terminal);
        return Terminal.SUCCESS;
    }
}
