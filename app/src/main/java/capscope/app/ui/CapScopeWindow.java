package capscope.app.ui;

import capscope.app.ui.state.AppState;
import capscope.app.ui.state.Services;
import capscope.app.ui.state.Tasks;
import capscope.data.capdef.Capdef;
import java.util.Objects;
import javafx.application.Application;
import javafx.stage.Stage;

/** The JavaFX application. */
public final class CapScopeWindow extends Application {

    /** Returns when the window has closed. */
    public static void open(String[] arguments) {
        Pulse.quicken();
        // The toolkit starts on other threads meanwhile.
        Thread preload = new Thread(() -> Capdef.builtIn().groups(), "preload");
        preload.setDaemon(true);
        preload.start();
        try {
            launch(CapScopeWindow.class, arguments);
        } catch (RuntimeException failure) {
            System.err.println("capscope: cannot open the window: "
                    + Objects.requireNonNullElse(failure.getCause(), failure).getMessage());
            System.exit(2);
        }
    }

    @Override
    public void start(Stage stage) {
        AppState state = new AppState(Capdef.builtIn());
        Tasks tasks = new Tasks(state);
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> tasks.report(failure));
        Shell shell = new Shell(new Services(state, tasks, new SystemFilePicker(stage)));
        shell.show(stage);
        // A source among the arguments overtakes the remembered one.
        shell.resume();
        shell.openArguments(getParameters().getRaw());
    }
}
