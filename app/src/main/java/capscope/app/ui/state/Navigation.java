package capscope.app.ui.state;

import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The selection, with back and forward. */
public final class Navigation {
    private static final int DEPTH = 200;

    private final ReadOnlyObjectWrapper<Selection> selection;
    private final ObservableList<Selection> behind = FXCollections.observableArrayList();
    private final ObservableList<Selection> ahead = FXCollections.observableArrayList();

    Navigation(Selection first) {
        selection = new ReadOnlyObjectWrapper<>(first);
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
        selection.set(next);
    }
}
