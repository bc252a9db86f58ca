package capscope.app.ui.state;

import capscope.graph.definitions.Definition;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** Where the user is: the tab, and the selection with back and forward. */
public final class Navigation {
    /** Stands for the scanned source in {@link #reachOf}. No name has a line end. */
    public static final String SOURCE = "\nsource";

    private static final int DEPTH = 200;

    public final ObjectProperty<View> view = new SimpleObjectProperty<>(View.GRAPH);
    public final BooleanProperty showMap = new SimpleBooleanProperty();

    public final BooleanProperty showsModules = new SimpleBooleanProperty();
    public final BooleanProperty devicesSideBySide = new SimpleBooleanProperty();

    /** The selection or the calculator's line that the user last asked to see the reach of, or "". */
    public final StringProperty reachOf = new SimpleStringProperty("");

    /** What the Map lights: the selection or the calculator's result, whichever changed last. */
    public final StringProperty lit;

    /** A chain of names for the Focus graph to open and highlight. A new selection clears it. */
    public final ObjectProperty<List<String>> tracedPath = new SimpleObjectProperty<>(List.of());

    private final ReadOnlyObjectWrapper<Selection> selection;
    private final ObservableList<Selection> behind = FXCollections.observableArrayList();
    private final ObservableList<Selection> ahead = FXCollections.observableArrayList();

    Navigation(Selection first) {
        selection = new ReadOnlyObjectWrapper<>(first);
        lit = new SimpleStringProperty(first.text());
    }

    public void select(String nameOrExpression) {
        select(Selection.of(nameOrExpression));
        lit.set(nameOrExpression);
    }

    public void selectItem(String key) {
        select(new Selection(Selection.Type.SPIRV, key));
    }

    /** Shows on the Focus graph how an atom gets into a name or an expression. */
    public void trace(String nameOrExpression, List<Definition> path) {
        select(nameOrExpression);
        tracedPath.set(path.stream().map(Definition::name).toList());
        showMap.set(false);
        view.set(View.GRAPH);
    }

    /** Leaves the scanned source, whose details take the inspector's place. */
    public void showInspector() {
        if (view.get().equals(View.SHADERS) && !showsModules.get()) {
            view.set(View.GRAPH);
        }
    }

    public void showReach(String text) {
        reachOf.set("");
        reachOf.set(text);
        devicesSideBySide.set(false);
        view.set(View.DEVICES);
    }

    public ReadOnlyObjectProperty<Selection> selection() {
        return selection.getReadOnlyProperty();
    }

    public void select(Selection next) {
        if (!next.equals(selection.get())) {
            ahead.clear();
            go(next, behind);
        }
    }

    public void back() {
        if (!behind.isEmpty()) {
            go(behind.remove(behind.size() - 1), ahead);
        }
    }

    public void forward() {
        if (!ahead.isEmpty()) {
            go(ahead.remove(ahead.size() - 1), behind);
        }
    }

    public BooleanBinding atFirst() {
        return Bindings.isEmpty(behind);
    }

    public BooleanBinding atLast() {
        return Bindings.isEmpty(ahead);
    }

    private void go(Selection next, List<Selection> trail) {
        trail.add(selection.get());
        if (trail.size() > DEPTH) {
            trail.remove(0);
        }
        tracedPath.set(List.of());
        lit.set(next.text());
        selection.set(next);
    }
}
