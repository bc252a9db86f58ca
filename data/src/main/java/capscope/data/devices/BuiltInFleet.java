package capscope.data.devices;

import capscope.data.io.AtomicFiles;
import capscope.data.io.Progress;
import capscope.data.io.TextFiles;
import capscope.data.registry.Registries;
import capscope.graph.vulkan.reach.Fleet;
import capscope.graph.vulkan.reach.FleetColumns;
import capscope.graph.vulkan.rules.Registry;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The counts that ship with CapScope. The head of gpu-models.tsv describes its lines. */
public final class BuiltInFleet {
    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    private static final String DATE = "date";
    private static final String MODELS = "models";
    private static final String HEAD = """
            # CapScope's counts of GPU models, from the reports of vulkan.gpuinfo.org and its submitters (CC BY 4.0),
            # as kainino0x/gpuinfo-vulkan-reports-mirror has them. Generated; docs/data.md has the command.
            # A fact, its runs, and its values. All lines take the models in one order, with those that agree side by side.
            # A run is a letter, which picks a value, and the number of models that have it. An empty value is not stated.
            """;

    private BuiltInFleet() {}

    public static Fleet of(Registry registry) {
        return parse(registry, TextFiles.resource(BuiltInFleet.class, "gpu-models.tsv"));
    }

    static Fleet parse(Registry registry, String text) {
        Map<String, String> lines = new HashMap<>();
        text.lines()
                .filter(line -> !line.startsWith("#"))
                .forEach(line ->
                        lines.put(line.substring(0, line.indexOf('\t')), line.substring(line.indexOf('\t') + 1)));
        String date = lines.get(DATE);
        return new Fleet(
                registry,
                new Fleet.Census(
                        "vulkan.gpuinfo.org reports to " + date + " (CC BY 4.0)",
                        "to " + date,
                        List.of(),
                        0,
                        0,
                        List.of()),
                Integer.parseInt(lines.get(MODELS)),
                key -> lines.containsKey(key) ? column(lines.get(key).split("\t", -1)) : Map.of());
    }

    private static Map<String, BitSet> column(String[] fields) {
        Map<String, BitSet> column = new HashMap<>();
        String runs = fields[0];
        for (int at = 0, model = 0; at < runs.length(); ) {
            String value = fields[1 + LETTERS.indexOf(runs.charAt(at++))];
            int count = 0;
            for (; at < runs.length() && runs.charAt(at) <= '9'; at++) {
                count = count * 10 + runs.charAt(at) - '0';
            }
            column.computeIfAbsent(value, unused -> new BitSet()).set(model, model + count);
            model += count;
        }
        return column;
    }

    /** Writes the counts afresh. The arguments are a folder of reports, the date of the last one, and the file. */
    public static void main(String[] arguments) {
        Fleet fleet = FleetReader.read(
                List.of(arguments[0]),
                Registries.builtIn(),
                Progress.NONE,
                bad -> System.err.println(bad.getMessage()));
        AtomicFiles.write(Path.of(arguments[2]), print(fleet, LocalDate.parse(arguments[1])));
    }

    static String print(Fleet fleet, LocalDate date) {
        List<String> keys = new FleetColumns(fleet.registry()).keys();
        List<List<String>> models = likeBesideLike(
                fleet.census().members().stream().map(Fleet.Member::values).toList());
        StringBuilder text = new StringBuilder(HEAD + DATE + "\t" + date + "\n" + MODELS + "\t" + models.size() + "\n");
        for (int place = 0; place < keys.size(); place++) {
            int key = place;
            List<String> column = models.stream().map(model -> model.get(key)).toList();
            // An extension that no model lists may be newer than the reports, so nothing is known of it.
            boolean unheardOf = keys.get(key).startsWith("VK_") && !column.contains(FleetColumns.YES);
            text.append(unheardOf ? "" : keys.get(key) + "\t" + runs(column) + "\n");
        }
        return text.toString();
    }

    private static String runs(List<String> column) {
        List<String> values = column.stream().distinct().sorted().toList();
        StringBuilder runs = new StringBuilder();
        for (int start = 0, end = 0; start < column.size(); start = end) {
            while (end < column.size() && column.get(end).equals(column.get(start))) {
                end++;
            }
            runs.append(LETTERS.charAt(values.indexOf(column.get(start)))).append(end - start);
        }
        return runs + "\t" + String.join("\t", values);
    }

    /** Each model follows the one that it differs least from, which makes the runs long. The order of the reports leaves no trace. */
    private static List<List<String>> likeBesideLike(List<List<String>> models) {
        Map<String, Integer> bits = new HashMap<>();
        List<Map.Entry<BitSet, List<String>>> left = new ArrayList<>();
        for (List<String> model :
                models.stream().sorted(Comparator.comparing(List::toString)).toList()) {
            BitSet facts = new BitSet();
            for (int key = 0; key < model.size(); key++) {
                facts.set(bits.computeIfAbsent(key + " " + model.get(key), unused -> bits.size()));
            }
            left.add(Map.entry(facts, model));
        }
        List<List<String>> ordered = new ArrayList<>();
        BitSet last = new BitSet();
        while (!left.isEmpty()) {
            int nearest = 0;
            int most = -1;
            for (int i = 0; i < left.size(); i++) {
                BitSet shared = (BitSet) last.clone();
                shared.and(left.get(i).getKey());
                nearest = shared.cardinality() > most ? i : nearest;
                most = Math.max(most, shared.cardinality());
            }
            last = left.get(nearest).getKey();
            ordered.add(left.remove(nearest).getValue());
        }
        return ordered;
    }
}
