package capscope.tests.benchmark;

import java.util.List;

/** Each command as a whole process, launcher included. */
final class CommandWork implements Workload {
    private static final List<String> COMMANDS = List.of(
            "calc raytracing", "list", "show raytracing", "matrix", "compare sm_6_5 sm_6_6", "graph raytracing");

    @Override
    public String name() {
        return "commands";
    }

    @Override
    public void run(Setup setup, Results results) throws Exception {
        Processes processes = new Processes(setup);
        processes.awaitArchive("commands");
        ProcessBuilder empty = processes.peer("EmptyCommand", List.of("calc"));
        int runs = setup.repeats(5);
        for (String command : COMMANDS) {
            results.against(
                    "`capscope " + command + "`",
                    processes.median(runs, processes.capscope(setup.loading(command.split(" ", -1)))),
                    "empty picocli program",
                    processes.median(runs, empty),
                    command.startsWith("calc") ? "1.5×" : "");
        }
        String picture = setup.scratch().resolve("map.png").toString();
        double map =
                processes.median(setup.repeats(3), processes.capscope(setup.loading("graph", "--map", "-o", picture)));
        if (setup.quick()) {
            results.time("Map to a PNG file", map, "0.1× `dot -Tpng`, which a quick run leaves out");
        } else {
            results.against("Map to a PNG file", map, "`dot -Tpng`, whole graph", Dot.wholePicture(setup), "0.1×");
        }
    }
}
