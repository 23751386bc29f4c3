package juicebench.app.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.concurrent.Callable;
import juicebench.scenes.file.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParentCommand;

/** Gives a command the top command, which holds the streams and the home folder. */
abstract class Subcommand implements Callable<Integer> {
    @ParentCommand
    private @Nullable Juicebench parent;

    abstract int run(Juicebench app) throws BadInputException, IOException;

    @Override
    public final Integer call() throws BadInputException, IOException {
        Juicebench app = requireNonNull(parent);
        app.requireNoWindowArguments();
        return run(app);
    }
}
