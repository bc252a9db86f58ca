package capscope.app.answers.scan;

import capscope.app.answers.explain.ExplainAnswer;
import capscope.data.io.Progress;
import capscope.data.logs.LogReader;
import capscope.data.scan.Compiled;
import capscope.data.scan.SlangcRuns;
import capscope.graph.explain.LogMessage;
import capscope.graph.guide.Language;
import capscope.graph.scan.Place;
import capscope.graph.scan.Ported;
import capscope.graph.scan.Porting;
import capscope.graph.scan.ShaderEntry;
import capscope.graph.scan.Site;
import capscope.graph.slang.calculator.Calculator;
import capscope.graph.spirv.modules.ShaderModule;
import capscope.graph.vulkan.rules.Registry;
import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What slangc said of some entry points. One that has been scanned anew since is another, and has no verdict here. */
public final class Compilations {
    public static final Compilations NONE = new Compilations();

    /** {@code advice} is what explain makes of a failure, or "". */
    private record Explained(Compiled compiled, String advice) {}

    private final IdentityHashMap<ShaderEntry, Map<Language, Explained>> results = new IdentityHashMap<>();

    private Compilations() {}

    public static Compilations of(
            SlangcRuns slangc,
            List<ShaderEntry> entries,
            List<Language> targets,
            Calculator calculator,
            Supplier<Registry> registry,
            Progress progress) {
        List<SlangcRuns.Job> jobs = entries.stream()
                .filter(entry -> !entry.name().isEmpty())
                .flatMap(entry -> targets.stream().map(target -> new SlangcRuns.Job(entry, target)))
                .toList();
        Iterator<Compiled> next = slangc.run(jobs, progress).iterator();
        Compilations all = new Compilations();
        for (SlangcRuns.Job job : jobs) {
            Compiled compiled = next.next();
            all.results
                    .computeIfAbsent(job.entry(), unused -> new EnumMap<>(Language.class))
                    .put(
                            job.target(),
                            new Explained(
                                    compiled,
                                    compiled.outcome() == Porting.Outcome.FAILS
                                            ? explained(compiled.output(), calculator, registry)
                                            : ""));
        }
        return all;
    }

    /** Why some runs gave no verdict. */
    public List<String> troubles() {
        return results.values().stream()
                .flatMap(each -> each.values().stream())
                .map(Explained::compiled)
                .filter(each -> each.outcome() == Porting.Outcome.UNKNOWN)
                .map(Compiled::output)
                .distinct()
                .sorted()
                .toList();
    }

    private Optional<Explained> of(ShaderEntry entry, Language target) {
        return Optional.ofNullable(results.getOrDefault(entry, Map.of()).get(target));
    }

    /** The SPIR-V that it wrote for some entry points. */
    public List<ShaderModule> modules(List<ShaderEntry> entries) {
        return entries.stream()
                .flatMap(entry -> of(entry, Language.SPIRV).map(each -> each.compiled.module()).stream())
                .toList();
    }

    /** Puts its verdicts in the place of a scan's. The lowest version still comes from the guide, since slangc is lenient about it. */
    public ScanAnswer over(ScanAnswer scan) {
        return results.isEmpty()
                ? scan
                : new ScanAnswer(
                        scan.entries().stream()
                                .map(each -> each.changed((target, porting) -> of(each.entry(), target)
                                        .map(result -> merged(each.entry(), porting, result.compiled, result.advice))
                                        .orElse(porting)))
                                .toList(),
                        scan.targets(),
                        scan.floor(),
                        modules(scan.entries().stream().map(Ported::entry).toList()));
    }

    private static Porting merged(ShaderEntry entry, Porting scanned, Compiled compiled, String advice) {
        List<Porting.Hindrance> ofFloor =
                scanned.blockers().stream().filter(Porting.Hindrance::ofFloor).toList();
        List<Porting.Hindrance> others = scanned.blockers().stream()
                .filter(blocker -> !blocker.ofFloor())
                .toList();
        boolean blocked = scanned.outcome() == Porting.Outcome.BLOCKED;
        Site own = new Site("", new Place(entry.file(), entry.line()), List.of(entry.name()), 0);
        Compiled.Complaint complaint = Compiled.complaint(compiled.output());
        if (compiled.outcome() == Porting.Outcome.COMPILES) {
            // It also writes code that the target will not take, so what the scan found is still told.
            return scanned.with(
                    ofFloor.isEmpty() ? Porting.Outcome.COMPILES : Porting.Outcome.BLOCKED,
                    ofFloor,
                    blocked ? others : List.of());
        }
        if (complaint == null || compiled.outcome() == Porting.Outcome.UNKNOWN) {
            List<Porting.Hindrance> reason =
                    List.of(new Porting.Hindrance("", own, compiled.output(), "", false, false));
            return blocked
                    ? scanned.with(Porting.Outcome.BLOCKED, scanned.blockers(), reason)
                    : scanned.with(Porting.Outcome.UNKNOWN, reason, List.of());
        }
        Place place = complaint.place();
        Site site = place == null
                ? own
                : entry.files().stream()
                        .filter(file -> Path.of(file)
                                .toAbsolutePath()
                                .normalize()
                                .toString()
                                .equals(new File(place.file())
                                        .toPath()
                                        .normalize()
                                        .toString()))
                        .findFirst()
                        .map(file -> new Site("", new Place(file, place.line()), List.of(entry.name()), 0))
                        .orElse(own);
        List<Porting.Hindrance> error = List.of(
                new Porting.Hindrance(complaint.code(), site, "slangc: " + complaint.text(), advice, false, false));
        // The scan's own blockers name the line at fault, where slangc names the entry point.
        return blocked && !others.isEmpty()
                ? scanned.with(Porting.Outcome.FAILS, scanned.blockers(), error)
                : scanned.with(
                        Porting.Outcome.FAILS,
                        Stream.concat(error.stream(), ofFloor.stream()).toList(),
                        List.of());
    }

    private static String explained(String output, Calculator calculator, Supplier<Registry> registry) {
        try {
            return ExplainAnswer.of(calculator, registry, LogReader.read(new StringReader(output), Progress.NONE))
                    .problems()
                    .stream()
                    .filter(problem -> !problem.kind().equals(LogMessage.Type.UNRECOGNISED.word()))
                    .limit(1)
                    .map(problem -> problem.cause()
                            + problem.fixes().stream()
                                    .limit(1)
                                    .map(fix -> " Fix: " + fix.text())
                                    .collect(Collectors.joining()))
                    .collect(Collectors.joining());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
