package capscope.tests.benchmark;

import capscope.app.drawing.diagram.Diagram;
import capscope.graph.definitions.Definition;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Graphviz as a peer, timed as a whole process. Each time is NaN if it is not installed. */
final class Dot {
    private Dot() {}

    static double layout(Setup setup, Diagram diagram) throws Exception {
        StringBuilder body = new StringBuilder();
        diagram.vertices().forEach(vertex -> body.append(quoted(vertex.id())).append(";\n"));
        diagram.links().forEach(link -> body.append(edge(link.from(), link.to())));
        return time(setup, body.toString(), "-Tplain", setup.repeats(5));
    }

    /** Every name with an edge to each that it mentions. */
    static double wholePicture(Setup setup) throws Exception {
        StringBuilder body = new StringBuilder();
        for (Definition name : setup.catalogue().definitions()) {
            body.append(quoted(name.name())).append(";\n");
            name.terms().forEach(term -> term.forEach(part -> body.append(edge(name.name(), part.name()))));
        }
        return time(setup, body.toString(), "-Tpng", 1);
    }

    private static double time(Setup setup, String body, String format, int runs) throws Exception {
        if (Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                .noneMatch(folder -> Files.isExecutable(Path.of(folder, "dot")))) {
            return Double.NaN;
        }
        Path file =
                Files.writeString(setup.scratch().resolve("peer.dot"), "strict digraph { rankdir=LR;\n" + body + "}\n");
        return new Processes(setup).median(runs, new ProcessBuilder(List.of("dot", format, file.toString())));
    }

    private static String edge(String from, String to) {
        return quoted(from) + " -> " + quoted(to) + ";\n";
    }

    private static String quoted(String id) {
        return '"' + id + '"';
    }
}
