package juicebench.app.ui;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import juicebench.app.preset.OpenRequest;
import juicebench.app.store.ErrorLog;
import juicebench.app.store.Home;
import org.lwjgl.system.Platform;

/** Opens the window. This class touches JavaFX only once it knows that there is a display. */
public final class Window {
    private static final List<String> GRAPHICS_DEVICES = List.of("/dev/dri", "/dev/nvidiactl", "/dev/dxg");

    private Window() {}

    /** Returns when the user closes it. */
    public static void open(Home home, Optional<OpenRequest> opening) throws IOException {
        boolean usesX = Platform.get() == Platform.LINUX || Platform.get() == Platform.FREEBSD;
        if (usesX && Objects.requireNonNullElse(System.getenv("DISPLAY"), "").isBlank()) {
            throw noDisplay("DISPLAY is not set");
        }
        ErrorLog.captureWarnings(home);
        if (Platform.get() == Platform.LINUX
                && GRAPHICS_DEVICES.stream().noneMatch(device -> Files.exists(Path.of(device)))) {
            // JavaFX would load the software driver, only to turn it down.
            System.getProperties().putIfAbsent("prism.order", "sw");
        }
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
