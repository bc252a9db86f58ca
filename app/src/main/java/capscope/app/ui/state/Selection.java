package capscope.app.ui.state;

/** What the user has picked. It is kept as text, so that it outlives a change of definitions. */
public record Selection(Type type, String text) {
    public enum Type {
        /** A name from the definitions, or a calculator expression. */
        CAPABILITY,
        /** The key of a SPIR-V item. */
        SPIRV
    }

    public static Selection of(String nameOrExpression) {
        return new Selection(Type.CAPABILITY, nameOrExpression);
    }
}
