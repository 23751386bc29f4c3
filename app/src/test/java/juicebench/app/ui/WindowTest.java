package juicebench.app.ui;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import juicebench.app.Fixtures;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.util.WaitForAsyncUtils;

/** Gives each test a window of its own, with an empty home in a folder that has spaces and accents. */
abstract class WindowTest {
    Path folder;
    WindowDriver app;

    @BeforeEach
    void openWindow(@TempDir Path temporary) throws IOException, TimeoutException {
        folder = Fixtures.awkwardFolder(temporary);
        app = new WindowDriver(folder, sceneId());
    }

    /** The scene that was last open. */
    String sceneId() {
        return "leaf-sway";
    }

    @AfterEach
    void closeWindow() throws Throwable {
        app.close();
        WaitForAsyncUtils.checkException();
    }
}
