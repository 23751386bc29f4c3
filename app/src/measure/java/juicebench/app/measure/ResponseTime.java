package juicebench.app.measure;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import javafx.application.Platform;
import javafx.scene.control.MenuButton;
import javafx.stage.Stage;
import juicebench.app.preset.PresetFiles;
import juicebench.app.ui.shell.MainWindow;
import juicebench.app.workspace.Workspace;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.ScalarParam;

/** Times a scene switch, an edit, and the menu of presets in the real window. */
final class ResponseTime {
    private static final int EDITS = 60;

    private final Workspace workspace;
    private final Stage stage;
    private final BlockingQueue<Document> shown = new LinkedBlockingQueue<>();
    private final Random random = new Random(1);

    ResponseTime(MainWindow window, Stage stage) {
        workspace = window.workspace();
        this.stage = stage;
        window.workspace().playback.onFrame(frame -> shown.add(frame.document()));
    }

    void report(Map<String, String> sliders) throws InterruptedException, IOException {
        List<Scene> round = new ArrayList<>(Catalogue.SCENES);
        Collections.rotate(round, -1);
        for (int visit = 1; visit <= 3; visit++) {
            System.out.print("switch, visit " + visit + ":");
            for (Scene scene : round) {
                System.out.printf(Locale.ROOT, "  %s %.0f ms", scene.id(), millisToOpen(scene));
                Thread.sleep(2000);
            }
            System.out.println();
        }
        for (Scene scene : Catalogue.SCENES) {
            millisToOpen(scene);
            reportEdits(scene, (ScalarParam)
                    Document.defaults(scene).param(sliders.get(scene.id())).orElseThrow());
        }
        millisToOpen(Catalogue.SCENES.get(0));
        for (int presets : new int[] {100, 1000}) {
            reportMenu(presets);
        }
    }

    /** Until the pulse that took the scene's first frame has laid the window out. */
    private double millisToOpen(Scene scene) throws InterruptedException {
        shown.clear();
        long start = System.nanoTime();
        Platform.runLater(() -> workspace.documents.open(scene));
        while (!shown.take().scene().equals(scene)) {
            Thread.onSpinWait();
        }
        WindowThread.onFx(() -> {});
        return (System.nanoTime() - start) / 1e6;
    }

    private void reportEdits(Scene scene, ScalarParam slider) throws InterruptedException {
        Map<Integer, Integer> howOften = new TreeMap<>();
        for (int edit = 1; edit <= EDITS; edit++) {
            double value = slider.initial() * (1 + edit / 1000.0);
            Thread.sleep(random.nextInt(60, 100));
            WindowThread.onFx(() -> {
                shown.clear();
                workspace.documents.edit(slider, value);
            });
            int frames = 1;
            while (!shown.take().get(slider).equals(value)) {
                frames++;
            }
            howOften.merge(frames, 1, Integer::sum);
        }
        System.out.printf(Locale.ROOT, "%-16s edits by the frame that shows them: %s%n", scene.id(), howOften);
    }

    private void reportMenu(int presets) throws IOException, InterruptedException {
        Scene scene = workspace.documents.scene().get();
        for (int number = 0; number < presets; number++) {
            PresetFiles.write(
                    Document.defaults(scene),
                    workspace.presets.library().home().presets(scene.key()).resolve("Try " + number + ".json"));
        }
        double[] millis = new double[5];
        for (int time = 0; time < millis.length; time++) {
            long start = System.nanoTime();
            WindowThread.onFx(() -> ((MenuButton) stage.getScene().lookup("#preset")).show());
            shown.clear();
            shown.take();
            WindowThread.onFx(() -> {});
            millis[time] = (System.nanoTime() - start) / 1e6;
            WindowThread.onFx(() -> ((MenuButton) stage.getScene().lookup("#preset")).hide());
            Thread.sleep(500);
        }
        Arrays.sort(millis);
        System.out.printf(Locale.ROOT, "a menu of %d presets opens in %.0f ms%n", presets, millis[millis.length / 2]);
    }
}
