package capscope.app.ui.state;

/** The tabs in the middle of the window. */
public enum View {
    GRAPH("Graph"),
    MATRIX("Matrix"),
    COMPARE("Compare"),
    ERRORS("Errors"),
    SHADERS("Shaders"),
    DEVICES("Devices"),
    SPIRV("SPIR-V"),
    DIFF("Diff"),
    DEFINITIONS("Definitions");

    private final String title;

    View(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
