package capscope.tests.benchmark;

import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.control.TableView;
import javafx.stage.Stage;

/** An empty table in a window of CapScope's size. */
public final class EmptyWindow extends Application {
    public static void main(String[] arguments) {
        launch(EmptyWindow.class, arguments);
    }

    @Override
    public void start(Stage stage) {
        stage.setScene(new Scene(new TableView<String>(), 1600, 960));
        stage.show();
        Frames.reportLaunch(stage.getScene());
    }
}
