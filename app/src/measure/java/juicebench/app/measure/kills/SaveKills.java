package juicebench.app.measure.kills;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.stage.Stage;
import juicebench.app.measure.ScratchDesktop;
import juicebench.app.measure.WindowThread;
import juicebench.app.preset.Draft;
import juicebench.app.preset.DraftStore;
import juicebench.app.store.ErrorLog;
import juicebench.app.store.Home;
import juicebench.app.store.Settings;
import juicebench.app.ui.shell.MainWindow;
import juicebench.app.workspace.Workspace;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.preset.PresetReading;
import org.apache.commons.lang3.function.Failable;

/** SaveKills a window that saves without a break, and reads all that it stored. scripts/endurance starts it. */
public final class SaveKills {
    private static final Scene SCENE = Catalogue.find("leaf-sway").orElseThrow();

    private SaveKills() {}

    public static void main(String[] args) throws IOException, InterruptedException, BadInputException {
        Home home = new Home(Path.of(args[0]));
        if (args.length == 1) {
            ErrorLog.captureWarnings(home);
            Platform.startup(() -> {});
            saveForEver(home, WindowThread.onFx(() -> openWindow(home)));
            return;
        }
        Random random = new Random(Long.parseLong(args[2]));
        Set<Path> cutShort = new HashSet<>();
        for (int kill = 0; kill < Integer.parseInt(args[1]); kill++) {
            Process app = new ProcessBuilder(
                            ProcessHandle.current().info().command().orElseThrow(),
                            "@java-options",
                            "-cp",
                            System.getProperty("java.class.path"),
                            SaveKills.class.getName(),
                            args[0])
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            BufferedReader saves = app.inputReader(UTF_8);
            long first = Long.parseLong(saves.readLine());
            Thread.sleep(random.nextInt(600));
            // By its handle, which leaves what it has printed to be read.
            app.toHandle().destroyForcibly();
            app.waitFor();
            // The next run clears them.
            try (Stream<Path> files = Files.walk(home.folder())) {
                files.filter(file -> file.toString().endsWith(".tmp")).forEach(cutShort::add);
            }
            check(home, saves.lines().mapToLong(Long::parseLong).max().orElse(first));
        }
        System.out.println(
                "All was whole after " + args[1] + " kills, of which " + cutShort.size() + " cut a write short.");
    }

    private static Workspace openWindow(Home home) {
        Stage stage = new Stage();
        MainWindow window = new MainWindow(stage, home, new ScratchDesktop(home.folder()), Optional.empty());
        stage.show();
        return window.workspace();
    }

    /** Each save has the next seed, which is printed once the save has ended. */
    private static void saveForEver(Home home, Workspace workspace) {
        WindowThread.onFx(() -> workspace.documents.open(SCENE));
        for (long seed = 1; seed > 0; seed++) {
            long next = seed;
            WindowThread.onFx(() -> Failable.run(() -> {
                workspace
                        .documents
                        .history()
                        .edit("seed", workspace.documents.history().current().withSeed(next));
                workspace.documents.history().saveTo(presetIn(home));
                workspace.preferences.remember("anchors", next % 2 == 0);
            }));
            System.out.println(seed);
        }
    }

    private static void check(Home home, long lastSaved) throws BadInputException {
        PresetReading reading = Catalogue.readPreset(presetIn(home));
        Document whole = Draft.opening(SCENE).current();
        if (!reading.remarks().isEmpty()
                || !List.of(whole.withSeed(lastSaved), whole.withSeed(lastSaved + 1))
                        .contains(reading.document())) {
            throw new IllegalStateException("After save " + lastSaved + " the preset is " + reading);
        }
        Consumer<String> fail = warning -> {
            throw new IllegalStateException(warning);
        };
        new DraftStore(home, fail).load(SCENE);
        if (!new Settings(home, fail).text("scene", "").equals(SCENE.id())) {
            fail.accept("The settings are lost");
        }
    }

    private static Path presetIn(Home home) {
        return home.presets(SCENE.key()).resolve("Killed.json");
    }
}
