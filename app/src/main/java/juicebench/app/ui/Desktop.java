package juicebench.app.ui;

import java.nio.file.Path;
import java.util.Optional;

/** What the window asks of the operating system. A test cannot click in the system's own dialogs, so it brings its own. */
interface Desktop {
    enum FileKind {
        PICTURE,
        PRESET
    }

    Optional<Path> chooseToOpen(String title, FileKind kind, Path near);

    /** The system asks before it returns a file that exists. */
    Optional<Path> chooseToSave(String title, Path suggestion);

    void browse(String link);
}
