package capscope.app.answers.reach;

import capscope.app.document.Json;
import capscope.graph.vulkan.reach.Ask;
import capscope.graph.vulkan.reach.Platform;
import capscope.graph.vulkan.reach.Reach;
import capscope.graph.vulkan.reach.Share;
import java.util.List;

/** The answer of {@code reach}. Only the user's own reports have devices. */
record ReachJson(
        List<OnPlatform> platforms,
        List<BlockerJson> blockers,
        String source,
        List<String> items,
        List<String> notes,
        List<NamedJson> devices,
        List<String> unreadable) {
    record Count(String platform, @Json.Key("") Verdicts verdicts) {
        static Count of(Platform platform, Share share) {
            return new Count(platform.key(), Verdicts.of(share));
        }
    }

    record Verdicts(int models, int yes, int no, int unknown) {
        static Verdicts of(Share share) {
            return new Verdicts(share.models(), share.yes(), share.no(), share.unknown());
        }
    }

    record OnPlatform(@Json.Key("") Count count, List<OfVendor> vendors) {}

    record OfVendor(String vendor, @Json.Key("") Verdicts verdicts) {}

    record BlockerJson(String name, int models, int no, int unknown, List<String> files) {}

    record NamedJson(String name, String file, String platform, String verdict, List<String> lacks) {}

    static ReachJson of(ReachAnswer answer) {
        Reach reach = answer.reach();
        return new ReachJson(
                reach.byPlatform().entrySet().stream()
                        .map(each -> new OnPlatform(
                                Count.of(each.getKey(), each.getValue()),
                                reach.byVendor(each.getKey()).entrySet().stream()
                                        .map(vendor -> new OfVendor(vendor.getKey(), Verdicts.of(vendor.getValue())))
                                        .toList()))
                        .toList(),
                reach.blockers().stream()
                        .map(each -> new BlockerJson(
                                each.name(),
                                each.comeBack(),
                                each.alone().no(),
                                each.alone().unknown(),
                                each.files()))
                        .toList(),
                reach.fleet().census().label(),
                reach.asks().stream().map(Ask::text).toList(),
                answer.notes(),
                reach.named().stream()
                        .map(each -> new NamedJson(
                                each.member().name(),
                                each.member().file(),
                                each.platform().key(),
                                each.verdict().word(),
                                each.lacks()))
                        .toList(),
                reach.fleet().census().unreadable());
    }
}
