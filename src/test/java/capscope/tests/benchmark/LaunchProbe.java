package capscope.tests.benchmark;

import capscope.app.Main;
import java.nio.file.Path;
import java.util.Arrays;
import javafx.collections.ListChangeListener;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Starts the real program, and reports the first frame that shows the definitions asked for. */
public final class LaunchProbe {
    private LaunchProbe() {}

    public static void main(String[] arguments) {
        String label =
                arguments.length > 2 ? String.valueOf(Path.of(arguments[2]).getFileName()) : "";
        Window.getWindows().addListener((ListChangeListener<Window>) change -> {
            if (change.getList().size() == 1 && change.getList().get(0) instanceof Stage stage) {
                Runnable check = () -> {
                    if (stage.getTitle().contains(label)) {
                        Frames.reportLaunch(stage.getScene());
                    }
                };
                stage.titleProperty().addListener((unused, before, now) -> check.run());
                check.run();
            }
        });
        Main.main(Arrays.copyOfRange(arguments, 1, arguments.length));
    }
}
