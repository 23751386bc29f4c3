package juicebench.app.store;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Objects;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.StreamHandler;
import java.util.stream.Stream;
import juicebench.shaders.gl.context.GlUnavailableException;

/** Where stack traces go, since users never see one. */
public final class ErrorLog {
    private ErrorLog() {}

    /** Logs a fault of ours, and returns what to tell the user. */
    public static String record(Home home, Throwable fault) {
        if (fault instanceof GlUnavailableException) {
            return String.valueOf(fault.getMessage());
        }
        StringWriter trace = new StringWriter();
        fault.printStackTrace(new PrintWriter(trace));
        String where = append(home, trace.toString()) ? " The details are in " + home.log() + "." : "";
        return "Something went wrong inside Juicebench ("
                + Objects.requireNonNullElse(
                        fault.getMessage(), fault.getClass().getSimpleName()) + ")." + where;
    }

    /** Sends the libraries' warnings to the log instead of the terminal. */
    public static void captureWarnings(Home home) {
        // Only the handlers go. A reset would also undo the levels that keep the talkative libraries quiet.
        Logger root = Logger.getLogger("");
        Stream.of(root.getHandlers()).forEach(root::removeHandler);
        root.addHandler(new StreamHandler() {
            @Override
            public synchronized void publish(LogRecord warning) {
                // JavaFX says this at every start from the class path, where it works well.
                if (!String.valueOf(warning.getMessage()).startsWith("Unsupported JavaFX configuration")) {
                    append(home, getFormatter().format(warning));
                }
            }
        });
    }

    private static boolean append(Home home, String text) {
        try {
            Files.createDirectories(home.folder());
            Files.writeString(
                    home.log(), Instant.now() + " " + text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            return true;
        } catch (IOException unwritable) {
            return false;
        }
    }
}
