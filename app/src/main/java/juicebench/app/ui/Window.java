package juicebench.app.ui;

import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import juicebench.app.preset.OpenRequest;
import juicebench.app.store.ErrorLog;
import juicebench.app.store.Home;
import org.lwjgl.system.Platform;

/** Opens the window. This class touches JavaFX only once it knows that there is a display. */
public final class Window {
    private Window() {}

    /** Returns when the user closes it. */
    public static void open(Home home, Optional<OpenRequest> opening) throws IOException {
        boolean usesX = Platform.get() == Platform.LINUX || Platform.get() == Platform.FREEBSD;
        if (usesX && Objects.requireNonNullElse(System.getenv("DISPLAY"), "").isBlank()) {
            throw noDisplay("DISPLAY is not set");
        }
        ErrorLog.captureWarnings(home);
        try {
            WindowApplication.run(home, opening);
        } catch (UnsupportedOperationException e) {
            throw noDisplay(e.getMessage() + "; on Debian or Ubuntu it also needs libgtk-3-0 and libxtst6");
        }
    }

    private static IOException noDisplay(String reason) {
        return new IOException("The window needs a display (" + reason
                + "). Start it from a desktop, or use a command that needs none, such as: "
                + "juicebench render leaf-sway --out tree.png");
    }
}
