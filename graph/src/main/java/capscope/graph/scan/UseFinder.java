package capscope.graph.scan;

import capscope.graph.guide.Feature;
import capscope.graph.guide.Guide;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Notes the features and the intrinsics in all that an entry point reaches. */
final class UseFinder {
    private static final Set<String> KEYWORDS = Set.of("if", "for", "while", "switch", "return", "layout", "register");

    final List<ShaderEntry.FeatureUse> features = new ArrayList<>();
    final List<Site> intrinsics = new ArrayList<>();
    final List<ShaderEntry.Declared> declared = new ArrayList<>();

    private final Guide guide;
    private final Spellings spellings;
    private final Walk walk;
    private final Dialect dialect;

    /** The targets for which each feature or word has a site already. */
    private final Map<Object, Integer> noted = new HashMap<>();

    UseFinder(Guide guide, Spellings spellings, Walk walk, Part entry, Dialect dialect) {
        this.guide = guide;
        this.spellings = spellings;
        this.walk = walk;
        this.dialect = dialect;
        Feature stage = guide.bringing(walk.stage);
        if (stage != null) {
            note(stage, entry, entry.nameToken, Guard.ALL_TARGETS);
        }
        walk.reached.forEach(this::read);
    }

    private void read(Part part, int targets) {
        Forms forms = new Forms(walk, part);
        if (!part.requires.isEmpty()) {
            declared.add(new ShaderEntry.Declared(part.requires, site(part.name(), part, part.nameToken, targets)));
        }
        for (Body.Word word : part.body().words) {
            int where = targets & Guard.targets(word.guard(), walk.stage);
            boolean field = word.member() && word.arguments() < 0;
            if (where == 0 || field || walk.isOwn(part, word)) {
                continue;
            }
            Feature spelled = spellings.of(word.text());
            // In HLSL a half is a float, unless a compiler's option says otherwise.
            boolean counts =
                    spelled != null && !(dialect == Dialect.HLSL && word.text().startsWith("half"));
            forms.of(word, spelled != null && counts ? spelled.id() : "")
                    .forEach(id -> note(id, part, word.token(), where));
            String key = word.member() ? forms.bufferBefore(word) + "." + word.text() : Spellings.key(word.text());
            if (mayBeLimited(word) && isNew(key, where)) {
                intrinsics.add(site(key, part, word.token(), where));
            }
        }
        for (int at = part.from; at < (part.holdsParts() ? part.head : part.to); at++) {
            String id = forms.ofSymbol(at);
            if (!id.isEmpty()) {
                note(id, part, at, targets);
            }
        }
    }

    /** Most words are keywords and plain types, which would only take room. */
    private static boolean mayBeLimited(Body.Word word) {
        String text = word.text();
        return word.arguments() >= 0
                ? !text.startsWith("float") && !KEYWORDS.contains(text)
                : text.charAt(0) < 'a' || text.startsWith("sv_") || text.equals("spirv_asm");
    }

    /** Outside its stages a word means something else, as SV_PrimitiveID does, or needs the feature that widens it. */
    private void note(String id, Part part, int token, int targets) {
        Feature feature = guide.find(id);
        Feature wider = feature == null ? null : guide.find(feature.widenedBy());
        if (feature != null && (feature.stages().isEmpty() || feature.stages().contains(walk.stage))) {
            note(feature, part, token, targets);
        } else if (feature != null && wider != null && wider.stages().contains(walk.stage)) {
            note(feature, part, token, targets);
            note(wider, part, token, targets);
        }
    }

    private void note(Feature feature, Part part, int token, int targets) {
        if (isNew(feature, targets)) {
            features.add(new ShaderEntry.FeatureUse(
                    feature, site(part.unit.tokens.between(token, token + 1), part, token, targets)));
        }
    }

    private boolean isNew(Object subject, int targets) {
        int known = noted.getOrDefault(subject, 0);
        noted.put(subject, known | targets);
        return (known | targets) != known;
    }

    private Site site(String word, Part part, int token, int targets) {
        return new Site(word, part.unit.place(token), walk.callsTo(part), targets);
    }
}
