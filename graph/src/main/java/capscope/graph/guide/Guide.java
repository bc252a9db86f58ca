package capscope.graph.guide;

import capscope.graph.definitions.Catalogue;
import capscope.graph.definitions.Definition;
import capscope.graph.definitions.Labels;
import capscope.graph.definitions.Lazy;
import capscope.graph.slang.requirements.Formula;
import capscope.graph.support.Scope;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The features, in the order of their topics. Safe to share between threads. */
public final class Guide {
    public static final String LABEL = "CapScope feature guide";
    public static final Guide NONE = new Guide(List.of());

    private final List<Feature> features;
    private final Map<String, Feature> byId = new HashMap<>();
    private final Map<String, Feature> bySlangName = new HashMap<>();
    private final Map<String, Feature> byStage = new HashMap<>();
    private final Lazy<FeatureSearch> search;
    private final WeakHashMap<Catalogue, Catalogue> extended = new WeakHashMap<>();

    public Guide(List<Feature> features) {
        this.features = List.copyOf(features);
        for (Feature feature : features) {
            byId.put(feature.id(), feature);
            feature.brings().forEach(stage -> byStage.put(stage, feature));
            for (String name : feature.slangNames()) {
                bySlangName.put(name, feature);
            }
        }
        search = new Lazy<>(() -> new FeatureSearch(this.features));
    }

    public List<Feature> features() {
        return features;
    }

    public @Nullable Feature find(String id) {
        return byId.get(id);
    }

    /** The feature that a name of Slang's definitions stands for. */
    public @Nullable Feature behind(String slangName) {
        return bySlangName.get(slangName);
    }

    /** Best first. */
    public List<FeatureSearch.Match> search(String query) {
        return search.get().find(query);
    }

    /** The features under a formula of the {@linkplain #extend extended} definitions. */
    public List<Feature> in(Formula formula) {
        return formula.names().stream()
                .filter(Definition::isOfGuide)
                .map(name -> Objects.requireNonNull(byId.get(name.name())))
                .toList();
    }

    /** The definitions with a name for each feature, and the targets, versions and atoms that those need. */
    public synchronized Catalogue extend(Catalogue slang) {
        return slang.hasGuide()
                ? slang
                : extended.computeIfAbsent(slang, unused -> GuideDefinitions.extend(slang, this));
    }

    /** The same question about the extended definitions, on those of its targets that the guide knows. */
    public Scope extend(Scope scope) {
        Catalogue whole = extend(scope.catalogue());
        // Definitions of the user's own may lack any of the guide's targets, which then cannot have been turned off.
        boolean all = scope.targets().size() == scope.space().targets().size();
        List<String> known = Stream.concat(
                        scope.names().stream().filter(name -> Language.of(name) != null),
                        Language.ALL.stream()
                                .filter(language -> all && language != Language.WGSL)
                                .map(Language::key))
                .distinct()
                .toList();
        Scope targets = Scope.allTargets(whole)
                .withTargets(
                        known.isEmpty()
                                ? Language.ALL.stream().map(Language::key).toList()
                                : known);
        return scope.stage() == Scope.ANY_STAGE
                ? targets
                : targets.withStage(
                        whole.space().stages().positionOf(scope.space().stages().name(scope.stage())));
    }

    /** The feature without which a target has no such stage. */
    public @Nullable Feature bringing(String stage) {
        return byStage.get(Labels.plain(stage));
    }

    public boolean hasStage(Language language, String stage) {
        Feature host = bringing(stage);
        return host == null || host.on(language).brings().contains(Labels.plain(stage));
    }
}
