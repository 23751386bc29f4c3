package juicebench.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import juicebench.app.cli.Juicebench;

/** Starts Juicebench. JavaFX refuses to start from the class path if this class extends Application. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(Juicebench.run(utf8(FileDescriptor.out), utf8(FileDescriptor.err), args));
    }

    private static PrintWriter utf8(FileDescriptor stream) {
        return new PrintWriter(new FileOutputStream(stream), false, UTF_8);
    }
}
