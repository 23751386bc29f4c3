package juicebench.app.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import juicebench.app.export.clip.Progress;
import org.apache.commons.lang3.StringUtils;

/** A bar that redraws itself on a terminal, and is silent in a script. */
final class ProgressLine implements Progress, AutoCloseable {
    private static final int WIDTH = 30;

    private final Juicebench app;
    private final Progress shown = errorsReachATerminal() ? Progress.inPercents(this::draw) : share -> {};
    private boolean drawn;

    ProgressLine(Juicebench app) {
        this.app = app;
    }

    @Override
    public void reached(double share) {
        shown.reached(share);
    }

    private void draw(int percent) {
        drawn = true;
        app.tell("\r[" + StringUtils.rightPad("#".repeat(percent * WIDTH / 100), WIDTH) + "] " + percent + "%");
    }

    /** Java's console says nothing of stderr, so where the system shows what that is, it is asked. */
    @SuppressWarnings(
            "SystemConsoleNull") // Java 17 has no isTerminal(). JDK 22 to 24 then show the bar in a script too.
    private static boolean errorsReachATerminal() {
        try {
            return Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString().matches("/dev/(pts/|tty).*");
        } catch (IOException | UnsupportedOperationException otherSystem) {
            return System.console() != null;
        }
    }

    @Override
    public void close() {
        if (drawn) {
            app.tell("\r" + " ".repeat(WIDTH + 8) + "\r");
        }
    }
}
