package capscope.app.ui.panels.shaders;

import capscope.app.answers.enabling.EnablingAnswer;
import capscope.app.answers.modules.ModuleAnswer;
import capscope.app.answers.modules.ModuleTable;
import capscope.app.document.Block;
import capscope.app.document.Line;
import capscope.app.document.Link;
import capscope.app.document.Row;
import capscope.app.document.Section;
import capscope.app.document.Table;
import capscope.app.document.Tone;
import capscope.app.document.Words;
import capscope.app.ui.state.VulkanInputs;
import capscope.graph.spirv.modules.ShaderModule;
import capscope.graph.vulkan.devices.ModuleFits;
import capscope.graph.vulkan.rules.Registry;
import capscope.graph.vulkan.rules.VulkanVersion;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** Modules against devices, and the details of the picked module or of all together. */
final class ModulesModel {
    final BooleanProperty problemsOnly = new SimpleBooleanProperty();
    final StringProperty pickedFile = new SimpleStringProperty("");

    /** Out of range for all devices. */
    final IntegerProperty pickedDevice = new SimpleIntegerProperty(-1);

    final ObjectProperty<VulkanVersion> version = new SimpleObjectProperty<>(new VulkanVersion(1, 3));
    private final VulkanInputs vulkan;

    ModulesModel(VulkanInputs vulkan) {
        this.vulkan = vulkan;
    }

    Table table() {
        Table table = ModuleTable.of(
                vulkan.modules.get(), new ModuleFits(vulkan.registry.get().get(), vulkan.devices));
        return problemsOnly.get() ? ModuleTable.problems(table, vulkan.devices.size()) : table;
    }

    void pick(Row row, int column) {
        pickedFile.set(row.subject());
        pickedDevice.set(column - (row.cells().size() - vulkan.devices.size()));
    }

    /** The answers of {@code module} and of {@code module --enable}, with the verdicts first. */
    Block details() {
        List<ShaderModule> modules = vulkan.modules.get();
        if (modules.isEmpty()) {
            return Line.muted("No modules yet");
        }
        Optional<ShaderModule> picked = modules.stream()
                .filter(module -> modules.size() == 1 || module.file().equals(pickedFile.get()))
                .findFirst();
        int device = picked.isPresent() ? pickedDevice.get() : -1;
        Registry registry = vulkan.registry.get().get();
        ModuleFits fits = new ModuleFits(
                registry,
                device >= 0 && device < vulkan.devices.size() ? List.of(vulkan.devices.get(device)) : vulkan.devices);
        ModuleAnswer answer = picked.map(module -> new ModuleAnswer(new File(module.file()).getName(), module, fits))
                .orElseGet(() -> ModuleAnswer.together(modules, fits));
        List<Block> body = new ArrayList<>();
        if (picked.isPresent() && modules.size() > 1) {
            body.add(Line.of(Words.control("show all together", new Link.Run(() -> pickedFile.set("")))));
        }
        body.addAll(List.of(
                Section.group("Devices", answer.verdicts()),
                enabling(registry, EnablingAnswer.of(version.get(), answer))));
        body.addAll(answer.contents());
        return answer.titled(body);
    }

    private Section enabling(Registry registry, EnablingAnswer answer) {
        List<Words> versions = registry.vulkan().mandatory().keySet().stream()
                .map(each -> each.equals(version.get())
                        ? Words.of(Words.Style.STRONG, "Vulkan " + each)
                        : new Words(each.toString(), Words.Style.PLAIN, new Link.Run(() -> version.set(each)), true))
                .toList();
        List<Block> body = new ArrayList<>(List.of(
                new Line(Words.series(versions, " · "), Tone.PLAIN),
                Line.of(
                        Words.control(
                                "copy list",
                                new Link.Copy(String.join("\n", answer.plan().lines()))),
                        Words.control("copy C code", new Link.Copy(answer.code())))));
        body.addAll(answer.lines());
        return Section.group("What to enable", body);
    }
}
