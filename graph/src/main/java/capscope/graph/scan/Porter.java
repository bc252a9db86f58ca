package capscope.graph.scan;

import capscope.graph.definitions.Catalogue;
import capscope.graph.guide.Feature;
import capscope.graph.guide.Guide;
import capscope.graph.guide.Language;
import capscope.graph.guide.TargetFact;
import capscope.graph.slang.requirements.Formula;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Judges entry points on targets. The catalogue gives the user's own attributes their meaning. */
public record Porter(Guide guide, PortingFacts facts, Catalogue catalogue, Floor floor) {

    public Ported judge(ShaderEntry entry, List<Language> targets) {
        Map<Language, Porting> portings = new EnumMap<>(Language.class);
        targets.forEach(target -> portings.put(target, judge(entry, target)));
        return new Ported(entry, portings);
    }

    private Porting judge(ShaderEntry entry, Language target) {
        Trouble trouble = entry.trouble();
        return trouble == null
                ? new Judgement(entry, target).result()
                : new Porting(
                        Porting.Outcome.UNKNOWN,
                        "",
                        null,
                        List.of(),
                        List.of(new Porting.Hindrance(
                                "", new Site("", trouble.place(), List.of(), 0), trouble.reason(), "", false, false)),
                        List.of());
    }

    private final class Judgement {
        private final ShaderEntry entry;
        private final Language target;
        private final boolean bySlang;
        private final List<Porting.Hindrance> blockers = new ArrayList<>();
        private final List<Porting.Hindrance> doubts = new ArrayList<>();
        private final List<Porting.Hindrance> remarks = new ArrayList<>();
        private final Set<String> needs = new LinkedHashSet<>();
        private final Set<Feature> judged = new HashSet<>();
        private String version = "";
        private ShaderEntry.@Nullable FeatureUse forcedBy;

        Judgement(ShaderEntry entry, Language target) {
            this.entry = entry;
            this.target = target;
            bySlang = entry.dialect().goesThroughSlang(target);
        }

        Porting result() {
            boolean hasStage = guide.hasStage(target, entry.stage());
            for (ShaderEntry.FeatureUse use : entry.features()) {
                if (use.site().isOn(target) && judged.add(use.feature())) {
                    feature(use, hasStage || !use.feature().brings().contains(entry.stage()));
                }
                // Where the stage itself is missing, all the rest follows from that.
                if (!hasStage) {
                    break;
                }
            }
            if (bySlang && hasStage) {
                entry.intrinsics().stream().filter(site -> site.isOn(target)).forEach(this::intrinsic);
                entry.declared().stream()
                        .filter(each -> each.site().isOn(target))
                        .forEach(this::declared);
            }
            boolean exists = blockers.stream().allMatch(Porting.Hindrance::ofFloor) && doubts.isEmpty();
            return new Porting(
                    !blockers.isEmpty()
                            ? Porting.Outcome.BLOCKED
                            : doubts.isEmpty() ? Porting.Outcome.CLEAR : Porting.Outcome.UNKNOWN,
                    exists ? version : "",
                    exists ? forcedBy : null,
                    exists ? List.copyOf(needs) : List.of(),
                    blockers.isEmpty() ? doubts : blockers,
                    remarks);
        }

        private void feature(ShaderEntry.FeatureUse use, boolean inItsStage) {
            Feature feature = use.feature();
            TargetFact fact = feature.on(target);
            String passed = facts.passed().get(PortingFacts.key(feature.id(), target));
            if (passed != null) {
                if (bySlang || target == Language.HLSL) {
                    add(remarks, use, feature.title() + " on " + target.label() + ": " + passed, false);
                }
            } else if (fact.support() == TargetFact.Standing.NO) {
                add(blockers, use, feature.title() + ": not in " + target.label(), false);
            } else if (!inItsStage) {
                add(blockers, use, target.label() + " has no " + entry.stage() + " stage", false);
            } else if (fact.support() == TargetFact.Standing.UNKNOWN) {
                add(
                        doubts,
                        use,
                        feature.title() + ": the guide does not know whether " + target.label() + " has it",
                        false);
            } else if (bySlang && fact.slang() == TargetFact.Standing.NO) {
                add(blockers, use, feature.title() + ": " + target.label() + " has it, but not from Slang", false);
            } else {
                needs.addAll(fact.needs());
                if (!target.later(version, fact.version()).equals(version)) {
                    version = fact.version();
                    forcedBy = use;
                }
                String least = floor.versions().get(target);
                if (least != null && !target.later(least, fact.version()).equals(least)) {
                    add(
                            blockers,
                            use,
                            feature.title() + ": needs " + target.label(fact.version()) + ", and the floor is "
                                    + target.label(least),
                            true);
                }
            }
        }

        private void add(List<Porting.Hindrance> list, ShaderEntry.FeatureUse use, String message, boolean ofFloor) {
            String instead = facts.instead()
                    .getOrDefault(
                            PortingFacts.key(use.site().word(), target),
                            facts.instead()
                                    .getOrDefault(PortingFacts.key(use.feature().id(), target), ""));
            list.add(new Porting.Hindrance(use.feature().id(), use.site(), message, instead, ofFloor, false));
        }

        private void intrinsic(Site site) {
            String word = site.word();
            String name = word.substring(word.indexOf('.') + 1);

            if (word.equals(Body.TARGET_SWITCH)) {
                block(site, word, "this __target_switch has no case for " + target.label());
            } else if (word.equals("spirv_asm") && target != Language.SPIRV) {
                block(site, word, "spirv_asm is only for SPIR-V");

            } else {
                Map<Language, List<String>> own = facts.intrinsics().of(word);
                limited(
                        site,
                        name,
                        "Slang has no " + (word.startsWith(".") ? name : word),
                        own.isEmpty() && word.indexOf('.') > 0
                                ? facts.intrinsics().of("." + name)
                                : own);
            }
        }

        private void declared(ShaderEntry.Declared declared) {
            String lacked = declared.attributes().stream()
                    .flatMap(List::stream)
                    .filter(name -> catalogue.find(name) == null)
                    .findFirst()
                    .orElse(catalogue.space().targets().positionOf(target.key()) < 0 ? target.key() : "");
            if (!lacked.isEmpty()) {
                doubts.add(new Porting.Hindrance(
                        "",
                        declared.site(),
                        "the [require] of " + declared.site().word() + " cannot be judged: these definitions have no '"
                                + lacked + "'",
                        "Choose those of your Slang",
                        false,
                        false));
            } else {
                List<@Nullable Formula> alternatives = new ArrayList<>();
                declared.attributes()
                        .forEach(names -> alternatives.add(Formula.combine(
                                "",
                                catalogue.space(),
                                List.of(names.stream()
                                        .map(name -> Formula.of(catalogue, name))
                                        .toList()))));
                limited(
                        declared.site(),
                        declared.site().word(),
                        "its [require] allows no " + declared.site().word(),
                        IntrinsicLimits.of(alternatives));
            }
        }

        private void limited(Site site, String name, String lack, Map<Language, List<String>> limits) {
            List<String> stages = limits.get(target);
            if (stages != null && !stages.contains(entry.stage())) {
                block(
                        site,
                        name,
                        lack + (stages.isEmpty() ? "" : " in " + entry.stage() + " shaders") + " on " + target.label());
            }
        }

        private boolean spells(String id, String word) {
            Feature feature = guide.find(id);
            return feature != null && feature.spelled().contains(word);
        }

        /** A word that shows a feature goes by that feature, and is not told twice. */
        private void block(Site site, String name, String message) {
            String subject = entry.features().stream()
                    .filter(use ->
                            use.site().word().equals(name) && use.site().place().equals(site.place()))
                    .map(use -> use.feature().id())
                    .findFirst()
                    .orElse(name);
            if (blockers.stream()
                    .noneMatch(other -> !other.ofFloor()
                            && (other.subject().equals(subject)
                                    || other.site().place().equals(site.place())
                                    || spells(other.subject(), name)))) {
                blockers.add(new Porting.Hindrance(
                        subject,
                        site,
                        message,
                        facts.instead()
                                .getOrDefault(
                                        PortingFacts.key(name, target),
                                        facts.instead().getOrDefault(PortingFacts.key(subject, target), "")),
                        false,
                        false));
            }
        }
    }
}
