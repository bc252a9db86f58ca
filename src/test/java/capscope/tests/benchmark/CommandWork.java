package capscope.tests.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Each command as a whole process, launcher included. */
final class CommandWork implements Workload {
    static final String PEER = "empty picocli program";

    private static final List<String> COMMANDS = List.of(
            "list",
            "show raytracing",
            "matrix",
            "compare sm_6_5 sm_6_6",
            "graph raytracing",
            "spirv RayQueryKHR",
            "device vulkan-1.3");

    private record Command(String title, List<String> arguments, int highestExitCode) {}

    @Override
    public String name() {
        return "commands";
    }

    @Override
    public void run(Setup setup, Results results) throws Exception {
        Processes processes = new Processes(setup);
        processes.awaitArchive("commands");
        ProcessBuilder empty = processes.peer("EmptyCommand", List.of("calc"));
        Setup tenfold = setup.onTenfold();
        List<Double> calc = processes.alternating(
                setup.repeats(15),
                0,
                List.of(
                        processes.capscope(setup.loading("calc", "raytracing")),
                        empty,
                        processes.capscope(tenfold.loading("calc", "raytracing"))));
        results.against("`capscope calc raytracing`", calc.get(0), PEER, calc.get(1), "1.5×");
        results.tenfold("`capscope calc raytracing`", calc.get(2), calc.get(0));
        for (Command command : commands(setup)) {
            List<Double> times = processes.alternating(
                    setup.repeats(5),
                    command.highestExitCode(),
                    List.of(processes.capscope(command.arguments()), empty));
            results.against("`capscope " + command.title() + "`", times.get(0), PEER, times.get(1), "");
        }
        picture(processes, tenfold, results);
    }

    private static List<Command> commands(Setup setup) {
        List<Command> commands = new ArrayList<>();
        COMMANDS.forEach(line -> commands.add(new Command(line, setup.loading(line.split(" ", -1)), 0)));
        // These exit with 1 when they find something.
        commands.add(
                new Command("check raytracing", setup.loading("check", "raytracing", "--flags", "-target spirv"), 1));
        commands.add(new Command("lint", setup.loading("lint"), 1));
        commands.add(new Command("diff", List.of("diff", "builtin", Objects.toString(setup.file(), "builtin")), 1));
        return commands;
    }

    private static void picture(Processes processes, Setup tenfold, Results results) throws Exception {
        Setup setup = processes.setup();
        String[] map = {
            "graph", "--map", "-o", setup.scratch().resolve("map.png").toString()
        };
        List<Double> times = processes.alternating(
                setup.repeats(3),
                0,
                List.of(processes.capscope(setup.loading(map)), processes.capscope(tenfold.loading(map))));
        String work = "Map to a PNG file";
        if (setup.quick()) {
            results.time(work, times.get(0), "0.1× `dot -Tpng`, which a quick run leaves out");
        } else {
            results.against(work, times.get(0), "`dot -Tpng`, whole graph", Dot.wholePicture(setup), "0.1×");
        }
        results.tenfold(work, times.get(1), times.get(0));
    }
}
