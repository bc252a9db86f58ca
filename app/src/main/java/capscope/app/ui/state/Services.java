package capscope.app.ui.state;

/** What a panel may need from outside. */
public record Services(AppState state, Tasks tasks, FilePicker files) {}
