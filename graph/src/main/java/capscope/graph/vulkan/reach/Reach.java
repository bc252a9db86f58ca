package capscope.graph.vulkan.reach;

import capscope.graph.vulkan.rules.Verdict;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The models of an audience that meet all of some items. Each model is judged on all of them, so no shares are multiplied. */
public final class Reach {
    /**
     * A part that some models lack, or are not known to have.
     *
     * @param comeBack how many more models are a yes without it
     */
    public record Blocker(String name, int comeBack, Share alone, List<String> files) {}

    private final Fleet fleet;
    private final Audience audience;
    private final List<Ask> asks;
    private final Map<Platform, BitSet> platforms;
    private final BitSet models = new BitSet();
    private final Split verdicts;

    public Reach(Fleet fleet, Audience audience, List<Ask> asks) {
        this.fleet = fleet;
        this.audience = audience;
        this.asks = List.copyOf(asks);
        platforms = audience.in(fleet);
        platforms.values().forEach(models::or);
        verdicts = asks.stream().map(Ask::verdicts).reduce(fleet.all(Verdict.YES), Split::and);
    }

    public Fleet fleet() {
        return fleet;
    }

    public Audience audience() {
        return audience;
    }

    public List<Ask> asks() {
        return asks;
    }

    /** For when {@link #total} has no model. */
    public String whyEmpty() {
        Fleet.Census census = fleet.census();
        return "no GPU model in " + census.label()
                + (!fleet.models().isEmpty()
                        ? " matches " + audience.label()
                        : census.software() > 0 ? "; software devices do not count" : "");
    }

    public Share total() {
        return verdicts.among(models);
    }

    public Map<Platform, Share> byPlatform() {
        return shares(platforms);
    }

    /** Most models first. */
    public Map<String, Share> byVendor(Platform platform) {
        return shares(Audience.byVendor(fleet, platforms.getOrDefault(platform, new BitSet())));
    }

    private <K> Map<K, Share> shares(Map<K, BitSet> groups) {
        Map<K, Share> shares = new LinkedHashMap<>();
        groups.forEach((key, among) -> shares.put(key, verdicts.among(among)));
        return shares;
    }

    /** By how many come back, and then by how many lack it. */
    public List<Blocker> blockers() {
        Map<String, List<Ask.Part>> parts = new LinkedHashMap<>();
        asks.forEach(ask -> ask.parts()
                .forEach(part -> parts.computeIfAbsent(part.name(), unused -> new ArrayList<>())
                        .add(part)));
        int yes = total().yes();
        List<Blocker> blockers = new ArrayList<>();
        parts.forEach((name, same) -> {
            Split rest = asks.stream()
                    .map(ask -> ask.parts().stream()
                            .filter(part -> part.name().equals(name))
                            .map(Ask.Part::without)
                            .findFirst()
                            .orElse(ask.verdicts()))
                    .reduce(fleet.all(Verdict.YES), Split::and);
            Share alone = same.stream()
                    .map(Ask.Part::alone)
                    .reduce(fleet.all(Verdict.YES), Split::and)
                    .among(models);
            int comeBack = rest.among(models).yes() - yes;
            if (alone.yes() < alone.models() || comeBack > 0) {
                blockers.add(new Blocker(
                        name,
                        comeBack,
                        alone,
                        same.stream().flatMap(part -> part.files().stream()).toList()));
            }
        });
        blockers.sort(Comparator.<Blocker>comparingInt(blocker -> -blocker.comeBack)
                .thenComparingInt(blocker -> blocker.alone.yes()));
        return blockers;
    }

    /**
     * A model of a fleet that has names.
     *
     * @param lacks the parts that it fails or, if it fails none, those that are unknown
     */
    public record Named(Fleet.Member member, Platform platform, Verdict verdict, List<String> lacks) {}

    /** Those that fail first; none where only the counts are kept. */
    public List<Named> named() {
        List<Fleet.Member> members = fleet.census().members();
        List<Named> named = new ArrayList<>();
        platforms.forEach((platform, among) -> among.stream()
                .filter(model -> model < members.size())
                .forEach(model -> {
                    Verdict verdict = verdicts.of(model);
                    named.add(new Named(
                            members.get(model),
                            platform,
                            verdict,
                            verdict == Verdict.YES
                                    ? List.of()
                                    : asks.stream()
                                            .flatMap(ask -> ask.parts().stream())
                                            .filter(part -> part.alone().of(model) == verdict)
                                            .map(Ask.Part::name)
                                            .distinct()
                                            .toList()));
                }));
        named.sort(Comparator.comparing(Named::verdict)
                .reversed()
                .thenComparing(Named::platform)
                .thenComparing(each -> each.member.name()));
        return named;
    }
}
