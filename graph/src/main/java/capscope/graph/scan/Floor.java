package capscope.graph.scan;

import capscope.graph.guide.Language;
import capscope.graph.guide.Level;
import capscope.graph.text.InputException;
import capscope.graph.text.Names;
import capscope.graph.text.Prose;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The targets that a project must run on, some with a version. With no target, nothing has been stated. */
public record Floor(List<Language> targets, Map<Language, String> versions) {
    /** Each word is a target, such as wgsl, or a profile, such as sm_6_0, cs_6_0 or metal_2_4. */
    public static Floor of(List<String> words) {
        Set<Language> targets = EnumSet.noneOf(Language.class);
        Map<Language, String> versions = new EnumMap<>(Language.class);
        for (String typed : words) {
            String word = typed.strip().toLowerCase(Locale.ROOT);
            Level level = Level.typed(word.replaceFirst("^(?:[vpcghdma]s|lib)_", "sm_"));
            Language language = level != null
                    ? level.language()
                    : Language.of(Names.fold(word).replace("dxil", "hlsl"));
            if (word.equals("all")) {
                targets.addAll(Language.ALL);
            } else if (language != null) {
                targets.add(language);
            } else if (!word.isEmpty()) {
                throw new InputException("'" + typed.strip() + "' is no target or profile of the guide; give "
                        + Prose.or(Language.ALL.stream().map(Language::key).toList())
                        + ", or a version such as sm_6_0, spirv_1_3 or metal_2_4");
            }
            if (level != null
                    && !versions.computeIfAbsent(level.language(), unused -> level.version())
                            .equals(level.version())) {
                throw new InputException(
                        "the floor has two versions of " + level.language().label());
            }
        }
        return new Floor(List.copyOf(targets), versions);
    }

    public String label() {
        return Prose.and(targets.stream()
                .map(target -> versions.containsKey(target) ? target.label(versions.get(target)) : target.label())
                .toList());
    }
}
