package capscope.graph.definitions;

/** What a name is to its users, in the order that the browser lists them. */
public enum Group {
    FEATURE("Features", "feature"),
    PROFILE("Profiles", "profile"),
    GLSL_EXTENSION("GLSL extensions", "GLSL extension"),
    SPIRV_EXTENSION("SPIR-V extensions", "SPIR-V extension"),
    SPIRV_CAPABILITY("SPIR-V capabilities", "SPIR-V capability"),
    EXTENSION("Other extensions", "extension"),
    STAGE("Stages", "stage"),
    TARGET("Targets", "target"),
    VARIANT("Profile variants", "profile variant"),
    LIST("Target and stage lists", "list"),
    INTERNAL("Internal names", "internal");

    private final String title;
    private final String noun;

    Group(String title, String noun) {
        this.title = title;
        this.noun = noun;
    }

    public String title() {
        return title;
    }

    public String noun() {
        return noun;
    }
}
