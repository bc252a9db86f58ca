package capscope.data.devices;

import capscope.data.io.Progress;
import capscope.graph.text.InputException;
import capscope.graph.text.Prose;
import capscope.graph.vulkan.devices.Device;
import capscope.graph.vulkan.reach.Fleet;
import capscope.graph.vulkan.reach.FleetColumns;
import capscope.graph.vulkan.rules.Registry;
import java.io.File;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes a fleet of any number of reports. It first finds the model of each, and then reads in full only those that speak for one. */
public final class FleetReader {
    private static final int BATCH = 256;
    private static final Pattern NUMBER = Pattern.compile("(\\d{1,18})[^\\d/\\\\]*$");

    /** The share of the time that finding the models takes. */
    private static final double SURVEY = 0.65;

    /** One of the devices in a file. {@code plain} is for the viewer's JSON with nothing before it, of which much can be skipped. */
    private record Sighting(ReportFile file, int place, long number, boolean plain) {}

    private final Registry registry;
    private final FleetColumns columns;
    private final ReportReader reader;
    private final Progress progress;
    private final Consumer<InputException> onError;
    private final Map<String, List<Sighting>> byModel = new LinkedHashMap<>();
    private final Set<String> unreadable = new LinkedHashSet<>();
    private int superseded;
    private int software;

    private FleetReader(Registry registry, Progress progress, Consumer<InputException> onError) {
        this.registry = registry;
        this.progress = progress;
        this.onError = onError;
        columns = new FleetColumns(registry);
        reader = new ReportReader(registry.vulkan());
    }

    /** Sources are files, folders and zips. Progress and errors come on the calling thread, and a bad report does not stop the rest. */
    public static Fleet read(
            List<String> sources, Registry registry, Progress progress, Consumer<InputException> onError) {
        FleetReader fleet = new FleetReader(registry, progress, onError);
        try (ReportFinder finder =
                new ReportFinder(name -> name.toLowerCase(Locale.ROOT).endsWith(".json"), progress, fleet::refuse)) {
            Map<String, ReportFile> files = new LinkedHashMap<>();
            for (String source : sources) {
                fleet.attempt(() -> finder.in(source).forEach(file -> files.putIfAbsent(file.name(), file)));
            }
            fleet.survey(List.copyOf(files.values()));
            List<Fleet.Member> members = fleet.members();
            String label = "the reports in "
                    + Prose.some(
                            sources.stream()
                                    .map(source -> new File(source).getName())
                                    .toList(),
                            3);
            return Fleet.of(
                    registry,
                    fleet.columns,
                    new Fleet.Census(
                            label,
                            Fleet.Census.OWN,
                            members,
                            fleet.superseded,
                            fleet.software,
                            List.copyOf(fleet.unreadable)));
        }
    }

    private void survey(List<ReportFile> files) {
        inBatches(
                files,
                0,
                SURVEY,
                file -> Optional.ofNullable(HardwareJson.identify(file.bytes().get(), registry.vulkan())),
                (file, viewer) -> {
                    List<PartialDevice> devices = viewer.map(List::of)
                            .orElseGet(() -> reader.open(file, unused -> {}).get());
                    Matcher digits = NUMBER.matcher(file.name());
                    long number = digits.find() ? Long.parseLong(digits.group(1)) : -1;
                    for (int place = 0; place < devices.size(); place++) {
                        if (devices.get(place).isSoftware()) {
                            software++;
                        } else {
                            byModel.computeIfAbsent(devices.get(place).model(file.name()), unused -> new ArrayList<>())
                                    .add(new Sighting(file, place, number, viewer.isPresent()));
                        }
                    }
                });
    }

    private List<Fleet.Member> members() {
        List<Fleet.Member> members = new ArrayList<>();
        Queue<InputException> incomplete = new ConcurrentLinkedQueue<>();
        List<List<Sighting>> open = new ArrayList<>(byModel.values());
        open.forEach(sightings -> sightings.sort(Comparator.comparingLong(Sighting::number)));
        // Where the last report of a model proves bad, the one before it speaks.
        for (double from = SURVEY; !open.isEmpty(); from = 1) {
            inBatches(
                    open,
                    from,
                    1,
                    sightings -> member(sightings.remove(sightings.size() - 1), incomplete::add),
                    (sightings, member) -> {
                        members.add(member);
                        superseded += sightings.size();
                        sightings.clear();
                    });
            open.removeIf(List::isEmpty);
        }
        progress.reached(1);
        incomplete.stream()
                .map(InputException::getMessage)
                .distinct()
                .sorted()
                .forEach(message -> onError.accept(new InputException(String.valueOf(message))));
        return List.copyOf(members);
    }

    private Fleet.Member member(Sighting sighting, Consumer<InputException> onIncomplete) {
        ReportFile file = sighting.file;
        PartialDevice viewer =
                sighting.plain ? HardwareJson.readViewer(file.bytes().get(), registry.vulkan()) : null;
        List<PartialDevice> drafts = viewer != null
                ? List.of(viewer)
                : reader.open(file, onIncomplete).get();
        if (sighting.place >= drafts.size()) {
            throw new InputException(file.name() + " changed while it was read");
        }
        PartialDevice draft = drafts.get(sighting.place);
        Device device = draft.device(file.name());
        return new Fleet.Member(
                draft.phone.isEmpty() ? device.label() : draft.phone + " (" + device.label() + ")",
                file.name(),
                columns.values(device, draft.platform));
    }

    /** {@code work} runs on all cores, and {@code take} here, in order. */
    private <T, R> void inBatches(List<T> items, double from, double to, Function<T, R> work, BiConsumer<T, R> take) {
        for (int start = 0; start < items.size(); start += BATCH) {
            progress.reached(from + (to - from) * start / items.size());
            List<T> batch = items.subList(start, Math.min(items.size(), start + BATCH));
            batch.parallelStream()
                    .<Runnable>map(item -> {
                        try {
                            R result = work.apply(item);
                            return () -> take.accept(item, result);
                        } catch (InputException bad) {
                            return () -> refuse(bad);
                        }
                    })
                    .toList()
                    .forEach(this::attempt);
        }
    }

    private void attempt(Runnable step) {
        try {
            step.run();
        } catch (InputException bad) {
            refuse(bad);
        }
    }

    private void refuse(InputException bad) {
        if (unreadable.add(String.valueOf(bad.getMessage()))) {
            onError.accept(bad);
        }
    }
}
