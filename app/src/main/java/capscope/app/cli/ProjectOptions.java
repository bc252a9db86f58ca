package capscope.app.cli;

import capscope.data.scan.Project;
import capscope.data.scan.ProjectScan;
import capscope.graph.scan.ShaderEntry;
import capscope.graph.scan.Trouble;
import capscope.graph.text.InputException;
import capscope.graph.text.Prose;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options that say how shader source is preprocessed. */
final class ProjectOptions {
    @Option(
            names = "-I",
            paramLabel = "DIR",
            description = "Search this folder for includes and imports. May be repeated.")
    List<String> includeFolders = new ArrayList<>();

    @Option(names = "-D", paramLabel = "X=Y", description = "Define a macro. May be repeated.")
    List<String> defines = new ArrayList<>();

    Project project(List<String> paths) {
        if (paths.contains("") || includeFolders.contains("")) {
            throw new InputException("a path is empty; give a file or a folder of shaders");
        }
        return new Project(
                paths.stream().map(Path::of).toList(),
                includeFolders.stream().map(Path::of).toList(),
                Project.defines(defines));
    }

    /** What could not be read is an error. */
    static List<ShaderEntry> scan(Project project, Terminal terminal) {
        List<ShaderEntry> entries = new ProjectScan().of(project, terminal.progress("Scanning"), terminal::error);
        if (entries.isEmpty() && !terminal.hasFailed()) {
            terminal.error("no entry point in "
                    + Prose.some(project.paths().stream().map(Path::toString).toList(), 3)
                    + "; one has [shader(\"…\")], [numthreads], a GLSL stage's extension, or a stage's semantics");
        }
        entries.stream()
                .flatMap(entry -> Stream.ofNullable(entry.trouble()))
                .map(Trouble::toString)
                .distinct()
                .forEach(terminal::error);
        return entries;
    }
}
