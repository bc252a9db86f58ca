package capscope.data.scan;

import capscope.data.io.AtomicFiles;
import capscope.data.io.FileErrors;
import capscope.data.io.Folders;
import capscope.data.io.Progress;
import capscope.data.io.TextFiles;
import capscope.data.modules.ModuleReader;
import capscope.data.open.Program;
import capscope.data.open.Waiting;
import capscope.graph.guide.Language;
import capscope.graph.scan.Dialect;
import capscope.graph.scan.Porting;
import capscope.graph.scan.ShaderEntry;
import capscope.graph.spirv.grammar.Grammar;
import capscope.graph.text.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** Compiles entry points with the user's slangc, on all cores and in folders of its own. A verdict is cached by content, flags and compiler. */
public final class SlangcRuns {
    public static final int USUAL_SECONDS = 60;

    private static final Map<String, String> STAGE_OPTIONS = Map.of("raygen", "raygeneration");

    /** A fault of the installation, which says nothing of the shader. */
    private static final Pattern LACKS_A_TOOL = Pattern.compile("failed to load downstream compiler '[\\w-]+'");

    public record Job(ShaderEntry entry, Language target) {}

    private final String compiler;
    private final Project project;
    private final Grammar grammar;
    private final int seconds;
    private final Path cache = Folders.cache().resolve("slangc");
    private final Map<String, String> digests = new ConcurrentHashMap<>();

    public SlangcRuns(String compiler, Project project, Grammar grammar, int seconds) {
        Path onPath = new File(compiler).exists() || compiler.contains("/") ? null : search(compiler);
        this.compiler =
                (onPath != null ? onPath : Path.of(compiler)).toAbsolutePath().toString();
        this.project = project;
        this.grammar = grammar;
        this.seconds = seconds;
    }

    /** The slangc on the path or in the Vulkan SDK, or null. It is not started. */
    public static @Nullable Path installed() {
        return search("slangc");
    }

    private static @Nullable Path search(String name) {
        String sdk = System.getenv().getOrDefault("VULKAN_SDK", "");
        return Stream.concat(
                        Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator)),
                        Stream.of(sdk + "/bin", sdk + "/Bin").filter(unused -> !sdk.isEmpty()))
                .flatMap(folder -> Stream.of(new File(folder, name), new File(folder, name + ".exe"))
                        .filter(unused -> new File(folder).isAbsolute()))
                .filter(file -> file.isFile() && file.canExecute())
                .map(File::toPath)
                .findFirst()
                .orElse(null);
    }

    /** A result for each job, in their order. Progress comes on the calling thread. */
    public List<Compiled> run(List<Job> jobs, Progress progress) {
        String identity = identity(progress);
        ExecutorService cores =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            List<Future<Compiled>> running = jobs.stream()
                    .map(job -> cores.submit(() -> compiled(job, identity)))
                    .toList();
            List<Compiled> done = new ArrayList<>();
            for (Future<Compiled> next : running) {
                done.add(Waiting.until(next, Duration.ofDays(1), progress, () -> (double) done.size() / jobs.size()));
            }
            progress.reached(1);
            return done;
        } catch (IOException failure) {
            throw FileErrors.cannot("run", compiler, failure);
        } finally {
            cores.shutdownNow();
        }
    }

    /** Two builds may print one version, or none. */
    private String identity(Progress progress) {
        try {
            Program version = Program.run(
                    new ProcessBuilder(compiler, "-v")
                            .directory(new File(System.getProperty("java.io.tmpdir")))
                            .redirectErrorStream(true),
                    "cannot run " + compiler + ": no such program",
                    seconds,
                    progress);
            return String.join(
                    "\n",
                    compiler,
                    version.output(),
                    new File(compiler).lastModified() + " " + new File(compiler).length());
        } catch (IOException failure) {
            throw FileErrors.cannot("run", "'" + compiler + " -v'", failure);
        }
    }

    private List<String> arguments(Job job) {
        ShaderEntry entry = job.entry;
        List<String> arguments = new ArrayList<>(List.of(
                Path.of(entry.file()).toAbsolutePath().toString(),
                "-entry",
                entry.name(),
                "-stage",
                STAGE_OPTIONS.getOrDefault(entry.stage(), entry.stage()),
                "-target",
                job.target.key()));
        arguments.addAll(entry.dialect() == Dialect.GLSL ? List.of("-allow-glsl") : List.of());
        project.searched().forEach(folder -> arguments.add("-I" + folder.toAbsolutePath()));
        project.defines().forEach((name, value) -> arguments.add("-D" + name + "=" + value));
        return arguments;
    }

    private Compiled compiled(Job job, String identity) throws IOException {
        List<String> arguments = arguments(job);
        String content = contentOf(job.entry);
        String key = digest(
                (identity + "\n" + String.join("\n", arguments) + "\n" + content).getBytes(StandardCharsets.UTF_8));
        // What the scan could not read may have changed unseen.
        boolean keeps = job.entry.trouble() == null;
        for (Porting.Outcome outcome :
                keeps ? List.of(Porting.Outcome.COMPILES, Porting.Outcome.FAILS) : List.<Porting.Outcome>of()) {
            Path stored = cache.resolve(key + "." + outcome.word());
            if (Files.isRegularFile(stored)) {
                return result(job, outcome, Files.readAllBytes(stored));
            }
        }
        Path folder = Files.createTempDirectory("capscope-slangc");
        try {
            Path written = folder.resolve("output");
            List<String> command = Stream.of(List.of(compiler), arguments, List.of("-o", written.toString()))
                    .flatMap(List::stream)
                    .toList();
            Program ran = Program.run(
                    new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true),
                    "cannot run " + compiler,
                    seconds,
                    Progress.NONE);
            boolean compiles = ran.code() == 0 && Files.isRegularFile(written);
            if (!compiles && (ran.code() == 0 || Compiled.complaint(ran.output()) == null)) {
                return noVerdict("it ended with code " + ran.code() + ", with no error message and no output"
                        + ran.output()
                                .strip()
                                .lines()
                                .findFirst()
                                .map(line -> "; it printed '" + line.substring(0, Math.min(200, line.length())) + "'")
                                .orElse(""));
            }
            Matcher lacking = LACKS_A_TOOL.matcher(ran.output());
            if (!compiles && lacking.find()) {
                return noVerdict(lacking.group());
            }
            Porting.Outcome outcome = compiles ? Porting.Outcome.COMPILES : Porting.Outcome.FAILS;
            byte[] bytes = !compiles
                    ? ran.output().getBytes(StandardCharsets.UTF_8)
                    : job.target == Language.SPIRV ? Files.readAllBytes(written) : new byte[0];
            Compiled result = result(job, outcome, bytes);
            if (keeps
                    && job.entry.files().stream()
                            .allMatch(file -> digestOf(file).equals(digests.get(file)))) {
                AtomicFiles.store(cache.resolve(key + "." + outcome.word()), bytes);
            }
            return result;
        } catch (IOException | InputException failure) {
            return noVerdict(String.valueOf(failure.getMessage()));
        } finally {
            FileUtils.deleteQuietly(folder.toFile());
        }
    }

    private static Compiled noVerdict(String reason) {
        return new Compiled(Porting.Outcome.UNKNOWN, "slangc gave no verdict: " + reason, null);
    }

    private Compiled result(Job job, Porting.Outcome outcome, byte[] bytes) {
        return outcome == Porting.Outcome.FAILS
                ? new Compiled(outcome, TextFiles.decode(bytes), null)
                : new Compiled(
                        outcome,
                        "",
                        job.target == Language.SPIRV
                                ? new ModuleReader(grammar)
                                        .read(job.entry.file() + " (" + job.entry.name() + ")", bytes)
                                : null);
    }

    private String contentOf(ShaderEntry entry) {
        return entry.files().stream()
                .map(file -> Path.of(file).toAbsolutePath() + " " + digests.computeIfAbsent(file, SlangcRuns::digestOf))
                .collect(Collectors.joining("\n"));
    }

    private static String digestOf(String file) {
        try {
            return digest(Files.readAllBytes(Path.of(file)));
        } catch (IOException gone) {
            return "";
        }
    }

    private static String digest(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
