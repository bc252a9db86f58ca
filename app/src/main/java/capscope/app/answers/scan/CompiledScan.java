package capscope.app.answers.scan;

import capscope.app.answers.explain.ExplainAnswer;
import capscope.data.io.Progress;
import capscope.data.logs.LogReader;
import capscope.data.scan.Compiled;
import capscope.data.scan.SlangcRuns;
import capscope.graph.explain.LogMessage;
import capscope.graph.scan.Place;
import capscope.graph.scan.Ported;
import capscope.graph.scan.Porting;
import capscope.graph.scan.ShaderEntry;
import capscope.graph.scan.Site;
import capscope.graph.slang.calculator.Calculator;
import capscope.graph.vulkan.rules.Registry;
import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts slangc's verdicts in the place of a scan's. The lowest version still comes from the guide, since slangc is lenient about it. */
public record CompiledScan(Calculator calculator, Supplier<Registry> registry) {
    public static List<SlangcRuns.Job> jobs(ScanAnswer scan) {
        return scan.entries().stream().map(Ported::entry).filter(entry -> !entry.name().isEmpty())
            .flatMap(entry -> scan.targets().stream().map(target -> new SlangcRuns.Job(entry, target))).toList();
    }

    /** {@code results} are those of {@link #jobs}. */
    public ScanAnswer of(ScanAnswer scan, List<Compiled> results) {
        Iterator<Compiled> next = results.iterator();
        List<Ported> entries = scan.entries().stream().map(each -> each.entry().name().isEmpty() ? each : each.changed((target, porting) -> merged(each.entry(), porting, next.next()))).toList();
        return new ScanAnswer(entries, scan.targets(), scan.floor(), results.stream().flatMap(result -> Stream.ofNullable(result.module())).toList());
    }

    private Porting merged(ShaderEntry entry, Porting scanned, Compiled compiled) {
        List<Porting.Hindrance> ofFloor = scanned.blockers().stream().filter(Porting.Hindrance::ofFloor).toList();
        List<Porting.Hindrance> others = scanned.blockers().stream().filter(blocker -> !blocker.ofFloor()).toList();
        boolean blocked = scanned.outcome() == Porting.Outcome.BLOCKED;
        Site own = new Site("", new Place(entry.file(), entry.line()), List.of(entry.name()), 0);
        Compiled.Complaint complaint = Compiled.complaint(compiled.output());
        if (compiled.outcome() == Porting.Outcome.COMPILES) {
            // It also writes code that the target will not take, so what the scan found is still told.
            return scanned.with(ofFloor.isEmpty() ? Porting.Outcome.COMPILES : Porting.Outcome.BLOCKED, ofFloor, blocked ? others : List.of());
        }
        if (complaint == null || compiled.outcome() == Porting.Outcome.UNKNOWN) {
            List<Porting.Hindrance> reason = List.of(new Porting.Hindrance("", own, compiled.output(), "", false, false));
            return blocked ? scanned.with(Porting.Outcome.BLOCKED, scanned.blockers(), reason) : scanned.with(Porting.Outcome.UNKNOWN, reason, List.of());
        }
        Place place = complaint.place();
        Site site = place == null ? own : entry.files().stream().filter(file -> Path.of(file).toAbsolutePath().normalize().toString().equals(new File(place.file()).toPath().normalize().toString())).findFirst()
            .map(file -> new Site("", new Place(file, place.line()), List.of(entry.name()), 0)).orElse(own);
        List<Porting.Hindrance> error = List.of(new Porting.Hindrance(complaint.code(), site, "slangc: " + complaint.text(), explained(compiled.output()), false, false));
        // The scan's own blockers name the line at fault, where slangc names the entry point.
        return blocked && !others.isEmpty() ? scanned.with(Porting.Outcome.FAILS, scanned.blockers(), error)
            : scanned.with(Porting.Outcome.FAILS, Stream.concat(error.stream(), ofFloor.stream()).toList(), List.of());
    }

    private String explained(String output) {
        try {
            return ExplainAnswer.of(calculator, registry, LogReader.read(new StringReader(output), Progress.NONE)).problems().stream()
                .filter(problem -> !problem.kind().equals(LogMessage.Type.UNRECOGNISED.word())).limit(1)
                .map(problem -> problem.cause() + problem.fixes().stream().limit(1).map(fix -> " Fix: " + fix.text()).collect(Collectors.joining())).collect(Collectors.joining());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
