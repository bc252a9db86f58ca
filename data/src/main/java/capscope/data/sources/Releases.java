package capscope.data.sources;

import capscope.data.io.Folders;
import capscope.data.io.Progress;
import capscope.graph.definitions.Catalogue;
import capscope.graph.text.InputException;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Slang's releases on GitHub, and the cache that holds those that arrived whole and valid. */
public final class Releases {
    public static final String API_PROPERTY = "capscope.github.api";
    public static final String FILES_PROPERTY = "capscope.github.files";

    private static final Pattern TAG = Pattern.compile("v\\d{1,9}(\\.\\d{1,9}){1,4}(-[A-Za-z0-9]{1,20})?");
    private static final Comparator<String> NEWEST_FIRST = (a, b) -> Arrays.compare(numbers(b), numbers(a));
    private static final String FIRST_YEAR = "v2024.0";
    private static final String COMPLETE = "core-module.txt";
    private static final int PAGE_LIMIT = 30;

    private final String api;
    private final String files;
    private final Path cache;
    private final Duration limit;

    /** {@code api} and {@code files} are the repository's addresses; {@code limit} holds for each request. */
    public Releases(String api, String files, Path cache, Duration limit) {
        this.api = api;
        this.files = files;
        this.cache = cache;
        this.limit = limit;
    }

    public static Releases standard() {
        return new Releases(
                System.getProperty(API_PROPERTY, "https://api.github.com/repos/shader-slang/slang"),
                System.getProperty(FILES_PROPERTY, "https://raw.githubusercontent.com/shader-slang/slang"),
                Folders.cache().resolve("releases"),
                Duration.ofSeconds(60));
    }

    public static boolean isTag(String text) {
        return TAG.matcher(text).matches();
    }

    /** The tags that load offline, newest first. */
    public List<String> cached() {
        return SlangFiles.namesIn(cache).stream()
                .filter(Releases::isTag)
                .filter(this::isCached)
                .sorted(NEWEST_FIRST)
                .toList();
    }

    /** Asks GitHub for the releases since 2024, newest first. */
    public List<Release> list(Progress progress) {
        List<Release> releases = new ArrayList<>();
        URI page = URI.create(api + "/releases?per_page=100");
        for (int pages = 0; page != null; pages++) {
            if (pages == PAGE_LIMIT) {
                throw new InputException("the list of releases is longer than the limit of " + PAGE_LIMIT + " pages");
            }
            Download download = Download.of(page, "GitHub has no list of Slang's releases", limit, progress);
            for (Map<?, ?> entry : entries(download, "releases")) {
                if (entry.get("tag_name") instanceof String tag
                        && isTag(tag)
                        && NEWEST_FIRST.compare(tag, FIRST_YEAR) <= 0) {
                    String date = entry.get("published_at") instanceof String time ? time.replaceFirst("T.*", "") : "";
                    releases.add(new Release(tag, date, Boolean.TRUE.equals(entry.get("prerelease"))));
                }
            }
            String next = download.nextPage();
            if (next != null && !next.startsWith(page.resolve("/").toString())) {
                throw new InputException("the list of releases continues on another server: " + next);
            }
            page = next == null ? null : URI.create(next);
        }
        return releases.stream()
                .distinct()
                .sorted(Comparator.comparing(Release::tag, NEWEST_FIRST))
                .toList();
    }

    /** The tag of the highest release that is no prerelease. */
    public String newest(Progress progress) {
        return list(progress).stream()
                .filter(release -> !release.prerelease())
                .findFirst()
                .orElseThrow(() -> new InputException("GitHub lists no release of Slang"))
                .tag();
    }

    boolean isCached(String tag) {
        return Files.isRegularFile(cache.resolve(tag).resolve(SlangFiles.CAPDEF_NAME));
    }

    Catalogue catalogue(String tag, Progress progress) {
        Path file = cache.resolve(tag).resolve(SlangFiles.CAPDEF_NAME);
        if (isCached(tag)) {
            return SlangFiles.parse("Slang " + tag, file.toString(), SlangFiles.read(file));
        }
        byte[] bytes = fetch(tag, SlangFiles.CAPDEF_NAME, progress);
        Catalogue catalogue = SlangFiles.parse("Slang " + tag, "the download of " + tag, SlangFiles.text(bytes, tag));
        SlangFiles.write(file, bytes);
        return catalogue;
    }

    Map<String, String> coreModule(String tag, Progress progress) {
        Path folder = cache.resolve(tag);
        if (!hasCoreModule(tag)) {
            Map<String, byte[]> module = fetchCoreModule(tag, progress);
            module.forEach((name, bytes) -> SlangFiles.write(folder.resolve(name), bytes));
            // Written last, so that a part of the module is never taken for the whole.
            SlangFiles.write(
                    folder.resolve(COMPLETE),
                    String.join("\n", module.keySet()).getBytes(java.nio.charset.StandardCharsets.UTF_8));
        }
        return SlangFiles.coreModule(
                SlangFiles.read(folder.resolve(COMPLETE)).lines().toList(),
                name -> SlangFiles.read(folder.resolve(name)),
                progress);
    }

    boolean hasCoreModule(String tag) {
        return Files.exists(cache.resolve(tag).resolve(COMPLETE));
    }

    private Map<String, byte[]> fetchCoreModule(String tag, Progress progress) {
        URI listing = URI.create(api + "/contents/" + SlangFiles.FOLDER + "?ref=" + tag);
        List<Map<?, ?>> entries =
                entries(Download.of(listing, "Slang has no release " + tag, limit, progress), "files");
        if (entries.size() >= 1000) {
            throw new InputException("GitHub lists only a part of the files of " + tag + "; use a checkout");
        }
        Map<String, byte[]> module = new TreeMap<>();
        for (Map<?, ?> entry : entries) {
            if (entry.get("name") instanceof String name && SlangFiles.isCoreModule(name)) {
                byte[] bytes = fetch(tag, name, progress);
                if (!(entry.get("size") instanceof Number size && size.longValue() == bytes.length)) {
                    throw new InputException("the download of " + name + " has another size than GitHub lists");
                }
                module.put(name, bytes);
            }
        }
        return module;
    }

    private byte[] fetch(String tag, String name, Progress progress) {
        URI address = URI.create(files + "/" + tag + "/" + SlangFiles.FOLDER + "/" + name);
        String hint = name.equals(SlangFiles.CAPDEF_NAME) ? "; " + SlangFiles.FIRST_APPEARED : "";
        byte[] bytes = Download.of(address, "Slang has no release " + tag + " with a " + name + hint, limit, progress)
                .bytes();
        if (SlangFiles.text(bytes, name).stripLeading().startsWith("<")) {
            throw new InputException(
                    "the server sent a web page in place of " + name + "; the network may want a sign-in");
        }
        return bytes;
    }

    private static List<Map<?, ?>> entries(Download download, String what) {
        String refusal = "the server's answer is not a list of " + what;
        try {
            if (JSON.std.anyFrom(SlangFiles.text(download.bytes(), what)) instanceof List<?> list) {
                return list.stream()
                        .filter(Map.class::isInstance)
                        .<Map<?, ?>>map(entry -> (Map<?, ?>) entry)
                        .toList();
            }
        } catch (IOException malformed) {
            throw new InputException(refusal, malformed);
        }
        throw new InputException(refusal);
    }

    private static int[] numbers(String tag) {
        return Pattern.compile("\\.")
                .splitAsStream(tag.replaceAll("^v|-.*", ""))
                .mapToInt(Integer::parseInt)
                .toArray();
    }
}
