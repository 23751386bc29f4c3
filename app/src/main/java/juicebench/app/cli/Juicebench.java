package juicebench.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import juicebench.app.preset.OpenRequest;
import juicebench.app.store.Build;
import juicebench.app.store.ErrorLog;
import juicebench.app.store.Home;
import juicebench.app.store.OccupiedException;
import juicebench.app.store.Settings;
import juicebench.app.ui.Window;
import juicebench.app.workspace.flash.ReducedMotion;
import juicebench.app.workspace.project.OpenProject;
import juicebench.scenes.Catalogue;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.Wording;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The top command, which opens the window. */
@Command(
        name = "juicebench",
        description = "A playground for game feel. With no command, it opens the window.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Juicebench.Version.class,
        sortOptions = false,
        subcommands = {
            ListCommand.class,
            ParamsCommand.class,
            RenderCommand.class,
            TraceCommand.class,
            SaveCommand.class,
            CheckCommand.class,
            FlashesCommand.class,
            ExportCommand.class,
            ApplyCommand.class,
            BenchCommand.class
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  juicebench flying-leaves --preset Squall",
            "  juicebench params leaf-sway",
            "  juicebench render leaf-sway --set leaves=my-tree.png --out tree.png",
            "  juicebench trace screen-shake --set mode=random --seconds 1",
            "  juicebench dissolve.gdshader",
            "  juicebench render hero.aseprite --animation run --time 0.5 --out f.png",
            "  juicebench ~/my-game",
            "",
            "Exit status: 0 for success, 2 for bad input, 3 for too many flashes, 1 for any other failure."
        })
public final class Juicebench implements Callable<Integer> {
    static final int FAILED = 1;
    static final int BAD_INPUT = 2;

    @Parameters(arity = "0..1", paramLabel = "TARGET", description = TargetOptions.TARGET_HELP)
    private @Nullable String target;

    @Mixin
    private TargetOptions options = new TargetOptions();

    @Option(
            names = "--reduce-motion",
            description = "Turns on the window's setting that reduces motion and flashes, before anything plays.")
    private boolean reduceMotion;

    final Home home;
    private final PrintWriter out;
    private final PrintWriter err;

    Juicebench(Home home, PrintWriter out, PrintWriter err) {
        this.home = home;
        this.out = out;
        this.err = err;
    }

    /** Returns the exit status. */
    public static int run(PrintWriter out, PrintWriter err, String... args) {
        return run(Home.ofThisUser(), out, err, args);
    }

    static int run(Home home, PrintWriter out, PrintWriter err, String... args) {
        Juicebench app = new Juicebench(home, out, err);
        try {
            // Reading every command's annotations would be a tenth of the window's start.
            return args.length == 0
                    ? app.openWindow()
                    : new CommandLine(app)
                            .setOut(out)
                            .setErr(err)
                            .setExpandAtFiles(false)
                            .setOverwrittenOptionsAllowed(true)
                            .setParameterExceptionHandler(app::misused)
                            .setExecutionExceptionHandler((e, command, parsed) -> app.fail(e))
                            .execute(args);
        } catch (OutOfMemoryError | LinkageError fault) {
            return app.fail(fault);
        } finally {
            out.flush();
            err.flush();
        }
    }

    private int openWindow() {
        try {
            return call();
        } catch (BadInputException | IOException | RuntimeException fault) {
            return fail(fault);
        }
    }

    @Override
    public Integer call() throws BadInputException, IOException {
        Window.open(home, opening());
        return 0;
    }

    /** What the arguments ask the window to show. */
    Optional<OpenRequest> opening() throws BadInputException, IOException {
        if (target == null && options.anyGiven()) {
            throw new BadInputException("--preset, --set, --seed, --take and the other flags need a TARGET, such as "
                    + Catalogue.ids().get(0));
        }
        Optional<Path> project = Optional.ofNullable(target)
                .filter(name -> Catalogue.find(name).isEmpty())
                .map(Path::of)
                .filter(OpenProject::isNamedBy);
        if (reduceMotion) {
            remember(ReducedMotion.SETTING, true);
        }
        if (project.isPresent()) {
            remember(OpenProject.SETTING, OpenProject.rootOf(project.get()).toString());
            return Optional.empty();
        }
        return target == null ? Optional.empty() : Optional.of(options.forWindow(target, this));
    }

    private void remember(String key, Object plain) throws IOException {
        Settings settings = new Settings(home, this::warn);
        settings.set(key, plain);
        settings.save();
    }

    /** Arguments before a command would otherwise be dropped without a word. */
    void requireNoWindowArguments() throws BadInputException {
        if (target != null || reduceMotion || options.anyGiven()) {
            throw new BadInputException("the command comes first, as in: juicebench params leaf-sway --preset Gale");
        }
    }

    /** One line of the result. It ends the same way on every platform. */
    void print(String line) {
        out.print(line + "\n");
    }

    /** Whether whoever reads the result has gone, as head does. */
    boolean nobodyListens() {
        return out.checkError();
    }

    /** To stderr, with no line end of its own. */
    void tell(String text) {
        err.print(text);
        err.flush();
    }

    void note(String remark) {
        tell("note: " + remark + "\n");
    }

    void warn(String message) {
        err.println("warning: " + message);
        err.flush();
    }

    private int misused(CommandLine.ParameterException mistake, String[] args) {
        CommandLine command = mistake.getCommandLine();
        // A mistyped command is taken for a target, and the words after it would get the blame.
        if (command.getParent() == null && target != null) {
            try {
                TargetOptions.requireKnown(target);
            } catch (BadInputException e) {
                return fail(e);
            }
        }
        String message = mistake instanceof CommandLine.UnmatchedArgumentException extra && !extra.isUnknownOption()
                ? command.getCommandName() + " has no use for "
                        + Wording.quoted(extra.getUnmatched().get(0)) + ". A name with spaces needs quotes round it."
                : mistake.getMessage();
        return fail(BAD_INPUT, message + "\nSee: " + command.getCommandSpec().qualifiedName() + " --help");
    }

    private int fail(Throwable fault) {
        if (fault instanceof CancellationException) {
            return FAILED;
        }
        if (fault instanceof OccupiedException) {
            return fail(BAD_INPUT, fault.getMessage() + " Choose another name, or add --force to replace it.");
        }
        if (fault instanceof BadInputException || fault instanceof InvalidPathException) {
            return fail(BAD_INPUT, fault.getMessage());
        }
        return fail(FAILED, fault instanceof IOException ? fault.getMessage() : ErrorLog.record(home, fault));
    }

    private int fail(int status, @Nullable String message) {
        err.println("error: " + message);
        return status;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"juicebench " + Build.VERSION};
        }
    }
}
