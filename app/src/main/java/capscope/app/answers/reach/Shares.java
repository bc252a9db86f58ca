package capscope.app.answers.reach;

import capscope.app.document.Bars;
import capscope.app.document.Line;
import capscope.app.document.Link;
import capscope.app.document.Section;
import capscope.app.document.Words;
import capscope.graph.vulkan.reach.Audience;
import capscope.graph.vulkan.reach.Fleet;
import capscope.graph.vulkan.reach.Platform;
import capscope.graph.vulkan.reach.Share;
import capscope.graph.vulkan.reach.Split;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Words a share of GPU models. A figure always has its denominator. */
public final class Shares {
    public static final String MODELS = "GPU models";
    private static final int MAIN_PLATFORMS = 2;
    private static final double NEGLIGIBLE = 0.02;

    private Shares() {}

    public static String number(int count) {
        // A formatter takes longer to load than a frame may.
        return count < 1000
                ? String.valueOf(count)
                : number(count / 1000) + ","
                        + String.valueOf(1000 + count % 1000).substring(1);
    }

    static String models(int count) {
        return number(count) + " GPU model" + (count == 1 ? "" : "s");
    }

    /** "28%", or a range up to the unknown ones where they matter. */
    static String percent(Share share) {
        String least = Share.percent(share.yes(), share.models());
        String most = Share.percent(share.yes() + share.unknown(), share.models());
        boolean matter = share.unknown() >= share.models() * NEGLIGIBLE || share.yes() == 0;
        return share.unknown() == share.models()
                ? "unknown"
                : !matter || least.equals(most) ? least : most.startsWith("<") ? most : least.replace("%", "–") + most;
    }

    /** "28% of 641, 3% unknown". */
    static String figure(Share share) {
        return share.unknown() == share.models()
                ? "unknown for " + number(share.models())
                : Share.percent(share.yes(), share.models()) + " of " + number(share.models())
                        + (share.unknown() == 0
                                ? ""
                                : ", " + Share.percent(share.unknown(), share.models()) + " unknown");
    }

    static Bars.Bar bar(String label, String figure, Share share) {
        return new Bars.Bar(
                label, figure, (double) share.yes() / share.models(), (double) share.unknown() / share.models());
    }

    static Bars bars(Map<Platform, Share> shares) {
        return new Bars(shares.entrySet().stream()
                .map(each -> bar(each.getKey().label(), figure(each.getValue()), each.getValue()))
                .toList());
    }

    static Map<Platform, Share> byPlatform(Fleet fleet, Split verdicts) {
        Map<Platform, Share> shares = new EnumMap<>(Platform.class);
        Audience.ALL.in(fleet).forEach((platform, models) -> shares.put(platform, verdicts.among(models)));
        return shares;
    }

    /** For where there is little room: the platforms with the most models. */
    static Map<Platform, Share> onMainPlatforms(Fleet fleet, Split verdicts) {
        Map<Platform, Share> shares = new EnumMap<>(Platform.class);
        byPlatform(fleet, verdicts).entrySet().stream()
                .sorted(Comparator.comparingInt(each -> -each.getValue().models()))
                .limit(MAIN_PLATFORMS)
                .forEach(each -> shares.put(each.getKey(), each.getValue()));
        return shares;
    }

    public static String sentence(Fleet fleet, Split verdicts) {
        return "Vulkan " + MODELS + " (" + fleet.census().brief() + "): "
                + byPlatform(fleet, verdicts).entrySet().stream()
                        .map(each -> each.getKey().label() + " " + hedged(each.getValue()) + " of "
                                + number(each.getValue().models()))
                        .collect(Collectors.joining(", "));
    }

    /** The inspector's part. */
    public static Section section(Fleet fleet, Split verdicts, Runnable showMore) {
        return Section.group(
                "Vulkan " + MODELS,
                List.of(
                        bars(byPlatform(fleet, verdicts)),
                        Line.of(
                                Words.muted("From " + fleet.census().label()),
                                Words.control("by vendor", new Link.Run(showMore)))));
    }

    /** The calculator's part. */
    public static Bars brief(Fleet fleet, Split verdicts) {
        return new Bars(onMainPlatforms(fleet, verdicts).entrySet().stream()
                .map(each -> bar(
                        each.getKey().label(),
                        hedged(each.getValue()) + " of "
                                + number(each.getValue().models()),
                        each.getValue()))
                .toList());
    }

    /** For a bar with little room. */
    static String hedged(Share share) {
        return percent(share).replace("unknown", "?");
    }
}
